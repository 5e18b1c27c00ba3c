import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.accounts import account, client_of
from wordgames.lexicon.models import BlockedWord, ChangeSet, Word
from wordgames.lexicon.tables import write_xlsx

pytestmark = pytest.mark.django_db

IMPORT = "/admin/lexicon/word/import/"


@pytest.fixture
def admin():
    return client_of(account("Ada", is_staff=True, is_superuser=True))


def confirmation(response, **changes):
    """What a browser sends when the preview's Confirm is pressed."""
    form = BeautifulSoup(response.text, "html.parser").select_one("form.transfer")
    fields = form.select("input[type=hidden], button[name]")
    sent = {field["name"]: field.get("value", "") for field in fields}
    return sent | {"text": form.textarea.text.removeprefix("\n")} | changes


def is_stored(word):
    return Word.objects.filter(text=word).exists()


def test_an_upload_is_previewed_and_then_imported_under_the_admins_name(admin):
    file = SimpleUploadedFile("new.xlsx", write_xlsx([["zorka", "epic"], ["cat", ""]]))
    preview = admin.post(IMPORT, {"file": file})
    assert "1 added, 0 changed, 1 unchanged, 0 refused" in preview.text
    assert not is_stored("zorka")
    assert admin.post(IMPORT, confirmation(preview)).url == "/admin/lexicon/word/"
    entry = ChangeSet.objects.latest("pk")
    assert (entry.reason, entry.author.username) == ("Imported new.xlsx into words", "Ada")
    assert is_stored("zorka")


def test_a_refused_row_stops_the_import_and_the_paste_stays_in_the_form(admin):
    preview = admin.post(IMPORT, {"text": "zorka\n<q>bold</q>"})
    assert "<q>bold" not in preview.text
    stopped = admin.post(IMPORT, confirmation(preview))
    assert ("Row 2 is refused" in stopped.text, is_stored("zorka")) == (True, False)
    assert confirmation(stopped)["text"] == "zorka\n<q>bold</q>"
    admin.post(IMPORT, confirmation(stopped, skip_refused="on"))
    assert is_stored("zorka")


def test_only_what_was_previewed_is_imported(admin):
    preview = admin.post(IMPORT, {"text": "zorka\nzorkb"})
    BlockedWord.objects.create(text="zorkb")
    again = admin.post(IMPORT, confirmation(preview, skip_refused="on"))
    assert ("check this new preview" in again.text, is_stored("zorka")) == (True, False)


@pytest.mark.parametrize("encoded", [False, True])
def test_a_paste_may_be_larger_than_other_requests(admin, encoded):
    if encoded:
        body = "text=zorka" + "%0A" * 70_000 + "zorkb"
        preview = admin.post(IMPORT, body, content_type="application/x-www-form-urlencoded")
    else:
        preview = admin.post(IMPORT, {"text": "zorka" + "\n" * 70_000 + "zorkb"})
    assert "<td>70001</td><td>zorkb</td>" in preview.text


@pytest.mark.parametrize(
    ("megabytes", "status", "message"),
    [(6, 200, "The limit is 5 MB."), (13, 413, "The limit is 12 MB. A list may have 5 MB")],
)
def test_a_large_upload_is_told_the_limit(admin, megabytes, status, message):
    response = admin.post(IMPORT, {"file": SimpleUploadedFile("a.txt", b"a" * (megabytes << 20))})
    assert (response.status_code, message in response.text) == (status, True)


def test_an_export_has_every_page_of_the_filtered_list(admin):
    page = BeautifulSoup(admin.get("/admin/lexicon/word/?q=ca&tier__exact=1").text, "html.parser")
    lines = admin.get(page.find("a", string="Export CSV")["href"]).text.splitlines()
    assert len(lines) - 1 == Word.objects.filter(text__startswith="ca", tier=1).count() > 50
    assert '"cat","common","yes","yes"' in lines


@pytest.mark.parametrize("model", ["blockedword", "rudeword", "definition", "theme", "translation"])
def test_every_list_has_an_import_and_an_export(admin, model):
    address = f"/admin/lexicon/{model}/"
    assert f"{address}import/" in admin.get(address).text
    assert "Paste a list, or choose a file." in admin.post(f"{address}import/").text
    assert admin.get(f"{address}export.xlsx?q=bird").content.startswith(b"PK")


def test_someone_who_may_only_look_can_export_but_not_import(client):
    user = account("Vic", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_word"))
    viewer = client_of(user)
    assert viewer.get("/admin/lexicon/word/export.csv?q=wren").status_code == 200
    assert viewer.get("/admin/lexicon/theme/export.csv").status_code == 403
    assert viewer.post(IMPORT, {"text": "zorka"}).status_code == 403
    assert client.get("/admin/lexicon/word/export.csv").status_code == 302
