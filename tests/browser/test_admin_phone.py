import pytest
from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from tests.support.chromium import PHONE
from wordgames.lexicon.models import Report, Word


def test_every_match_is_changed_and_undone_on_a_phone(open_page):
    admin = open_page(device=PHONE)
    log_in_page(admin, account("Root", is_staff=True, is_superuser=True))
    matches = Word.objects.filter(text__startswith="j", accepted=True)
    count = matches.count()
    admin.goto("/admin/lexicon/word/?q=j")
    admin.locator("#action-toggle").check()
    admin.get_by_text("Select all 500+ words").click()
    admin.locator("select[name=action]").select_option(label="Stop accepting in WordFren")
    admin.get_by_role("button", name="Go").click()
    expect(admin.locator("#content h1")).to_have_text(f"Change {count:,} words?")
    admin.get_by_role("button", name="Change", exact=True).click()
    admin.get_by_role("link", name="Review or undo").click()
    expect(admin.locator("#content")).to_contain_text(f"{count:,} rows, by Root")
    assert matches.count() == 0
    admin.get_by_role("button", name="Undo").click()
    expect(admin.locator(".messagelist")).to_contain_text("Undid")
    assert matches.count() == count


@pytest.mark.once
def test_a_definitions_box_and_a_reports_kind_fit_a_phone(open_page):
    admin = open_page(device=PHONE)
    log_in_page(admin, account("Root", is_staff=True, is_superuser=True))
    Report.objects.create(word="zorple", kind="missing", times=3)
    for width in (360, 320):
        admin.set_viewport_size({"width": width, "height": 740})
        admin.goto("/admin/lexicon/definition/?q=wren")
        box = admin.locator("#id_form-0-text").bounding_box()
        assert box["width"] > 200 and box["x"] + box["width"] <= width
        admin.goto("/admin/lexicon/report/")
        box = admin.locator(".field-kind").bounding_box()
        assert box["height"] < 40 and box["x"] + box["width"] <= width


def test_a_double_tap_sends_a_form_once(open_page):
    page = open_page("/privacy/")
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    page.goto("/admin/lexicon/rudeword/add/")
    page.locator("#id_text").fill("blorp")
    posts = []
    page.route("**/add/", lambda route: (posts.append(route.request), route.fulfill(status=204)))
    for _ in range(2):
        page.locator("[name=_save]").click()
    page.locator("#id_text").fill("blorps")
    with page.expect_response(lambda reply: "blorps" in reply.request.post_data):
        page.locator("[name=_save]").click()
    assert len(posts) == 2
