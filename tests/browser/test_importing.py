from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from wordgames.lexicon.models import ChangeSet, RudeWord


def test_an_admin_uploads_a_list_leaves_out_a_bad_row_and_exports_the_rest(open_page, tmp_path):
    page = open_page("/auth/login")
    log_in_page(page, account("Ada", is_staff=True, is_superuser=True))
    page.goto("/admin/lexicon/rudeword/")
    page.get_by_role("link", name="Import").click()
    (tmp_path / "rude.txt").write_text("My list\n1. Zorka\n2. z0rk\n3. zorkb", encoding="utf-16")
    page.get_by_label("Or upload one").set_input_files(tmp_path / "rude.txt")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("region", name="Refused rows")).to_contain_text("z0rk")
    try:
        page.get_by_label("Leave out the refused rows").check()
        page.get_by_role("button", name="Confirm import").click()
        expect(page.locator(".messagelist")).to_contain_text("2 added")
        page.goto("/admin/lexicon/rudeword/?q=zork")
        with page.expect_download() as download:
            page.get_by_role("link", name="Export CSV").click()
        assert download.value.path().read_text("utf-8-sig") == '"word"\n"zorka"\n"zorkb"\n'
    finally:
        RudeWord.objects.filter(text__startswith="zork").delete()
        ChangeSet.objects.filter(reason__contains="rude.txt").delete()
