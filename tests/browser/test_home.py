from playwright.sync_api import expect


def test_home_opens(open_page):
    expect(open_page("/").get_by_role("link", name="Wordgames")).to_be_visible()
