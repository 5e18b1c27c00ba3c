"""The admin under axe: its own pages, and one of each kind of Django's."""

import pytest

from tests.support.accounts import account, log_in_page
from tests.support.axe import Audit
from wordgames.lexicon.models import Theme

pytestmark = pytest.mark.once

# Django labels its search box with a picture whose text is "Search", which this rule can't see.
DJANGOS_OWN = "label-title-only: #searchbar"


def test_the_admin(open_page):
    audit = Audit(page := open_page("/privacy/"))
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    theme = f"lexicon/theme/{Theme.objects.first().pk}"
    pages = ["", "pending/", "accounts/user/", "lexicon/word/add/", "lexicon/word/import/"]
    pages += ["lexicon/definition/?q=wrens", f"{theme}/change/", f"{theme}/history/"]
    audit.visit(*(f"/admin/{path}" for path in [*pages, f"{theme}/delete/"]))
    faults = [fault for fault in audit.faults if DJANGOS_OWN not in fault]
    assert not faults, "\n".join(faults)
