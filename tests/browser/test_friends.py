from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from tests.support.chromium import PHONE


def test_two_players_become_friends_compare_a_roll_and_part(open_page):
    pat, sam = open_page("/"), open_page("/", PHONE)
    log_in_page(pat, account("Pat"))
    log_in_page(sam, account("Sam"))
    pat.goto("/roll/")
    with pat.expect_response(lambda response: response.request.method == "POST"):
        pat.locator("main form button").first.click()

    pat.goto("/friends")
    field = pat.get_by_label("Add a friend")
    field.fill("samm")
    field.press("Enter")
    expect(pat.locator("#friend-error")).to_contain_text("Nobody is called samm")
    expect(field).to_be_focused()
    field.fill("sam")
    field.press("Enter")
    expect(pat.locator("#sent")).to_contain_text("Sam")

    sam.reload()
    for card in sam.locator(".home-games > li").all():
        expect(card).to_be_in_viewport(ratio=1)
    sam.get_by_role("link", name="1 friend request").tap()
    sam.get_by_role("button", name="Accept Pat").tap()
    expect(sam.locator(".compare .game-roll li")).to_contain_text("Pat")

    sam.get_by_text("Remove…").tap()
    sam.get_by_role("button", name="End it and refuse").tap()
    expect(sam.locator(".compare")).to_have_count(0)
    sam.goto("/account/")
    sam.get_by_role("button", name="Allow requests from Pat").tap()
    expect(sam.get_by_text("Pat can ask again.")).to_be_visible()
