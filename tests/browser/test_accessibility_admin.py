"""The admin under axe: its own pages, and one of each kind of Django's."""

from itertools import pairwise

import pytest

from tests.support.accounts import account, log_in_page
from tests.support.axe import Audit
from wordgames.lexicon.models import Theme
from wordgames.server import outcomes

pytestmark = pytest.mark.once

# Django labels its search box with a picture whose text is "Search", which this rule can't see.
DJANGOS_OWN = "label-title-only: #searchbar"


def test_the_admin(open_page):
    audit = Audit(page := open_page("/privacy/"))
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    theme = f"lexicon/theme/{Theme.objects.first().pk}"
    pages = ["", "pending/", "accounts/user/", "lexicon/word/add/", "lexicon/word/import/"]
    pages += ["site/?first", "site/ready/"]
    pages += ["lexicon/definition/?q=wrens", f"{theme}/change/", f"{theme}/history/"]
    audit.visit(*(f"/admin/{path}" for path in [*pages, f"{theme}/delete/"]))
    faults = [fault for fault in audit.faults if DJANGOS_OWN not in fault]
    assert not faults, "\n".join(faults)


def test_an_imports_preview_and_check_table(open_page):
    audit = Audit(page := open_page("/privacy/"))
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    page.goto("/admin/lexicon/definition/import/")
    page.get_by_label("Paste a list").fill(
        "Week 3:\nwren,a small brown bird,noun\nzorka,no such word,noun\nrobin,a red bird,noun"
    )
    page.get_by_role("button", name="Preview", exact=True).click()
    page.get_by_label("Row 2, column 2").wait_for()
    audit.check("a check table")
    assert not audit.faults, "\n".join(audit.faults)
    # axe misses fields that lie on each other.
    cells = page.locator(".check-table tbody tr:first-child .field").all()
    boxes = [cell.bounding_box() for cell in cells]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))


def test_the_health_page(open_page, settings, tmp_path):
    audit = Audit(page := open_page("/privacy/"))
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    settings.WORDGAMES_HOME = tmp_path
    outcomes.record(outcomes.Job.BACKUP, "/srv/backups/site.backup", error="The disk is full.")
    outcomes.share()
    audit.visit("/admin/", "/admin/health/")
    page.get_by_text("Show the days as a table").press("Enter")
    audit.check("the table of days")
    page.get_by_role("button", name="Send me a test email").press("Enter")
    page.get_by_text("The mail server took a test").wait_for()
    audit.check("a test email")
    assert not audit.faults, "\n".join(audit.faults)
