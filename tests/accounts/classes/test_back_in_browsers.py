"""Back, to a class's page that refused a form and may not be stored."""

import pytest
from playwright.sync_api import expect

from tests.support.accounts import log_in_page
from tests.support.chromium import STILL
from tests.support.classes import new_class

pytestmark = pytest.mark.once


def test_back_leads_to_the_form_after_it_was_refused(open_page):
    page = open_page("/teachers/", **STILL)
    year = new_class("Ada")
    log_in_page(page, year.teacher)
    page.goto(f"/classes/{year.pk}/settings/")
    for name, reply in ((" ", "Type a name."), ("Otters", "Otters")):
        page.get_by_label("The class’s name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(reply)
        page.wait_for_load_state()
    page.go_back()
    expect(page.get_by_label("The class’s name")).to_have_value("Otters")
