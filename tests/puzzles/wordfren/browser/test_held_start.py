"""What a player sees when Start is held."""

import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import Round

pytestmark = pytest.mark.once


def test_a_held_start_says_so_and_presses_itself_until_it_is_let_in(open_page):
    page, is_busy = open_page(), True

    def hold(route):
        if is_busy and route.request.method == "POST":
            headers = {"Busy": "1", "Retry-After": "1", "Content-Type": "text/plain"}
            route.fulfill(status=503, headers=headers, body="A short wait.")
        else:
            route.continue_()

    page.goto("/wordfren/")
    page.route("**/wordfren/", hold)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("[data-held]")).to_have_text(
        "A short wait. Stay on this page, and your round will start by itself."
    )
    page.wait_for_event("response", lambda response: response.status == 503)
    expect(page.locator("#toast")).to_be_empty()
    assert not Round.objects.exists()
    is_busy = False
    expect(page.locator("#wf-board")).to_be_visible()
    assert Round.objects.get().ranked
