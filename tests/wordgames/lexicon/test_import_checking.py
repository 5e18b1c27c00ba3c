import pytest

from tests.support.accounts import account, client_of
from tests.support.forms import filled
from wordgames.lexicon.importing.kinds import KINDS
from wordgames.lexicon.models import Word

pytestmark = pytest.mark.django_db
IMPORT = "/admin/lexicon/word/import/"


@pytest.fixture
def admin():
    return client_of(account("Ada", is_staff=True, is_superuser=True))


def confirm(admin, page):
    fingerprint = page.context["preview"]["fingerprint"]
    return admin.post(IMPORT, filled(page, "form.transfer") | {"confirm": fingerprint})


def test_an_untouched_table_is_confirmed_at_once(admin):
    assert (
        confirm(admin, admin.post(IMPORT, {"text": "My list\n\nzorka\n\nzorkb"})).status_code == 302
    )


def test_a_restored_line_is_imported(admin):
    sent = filled(admin.post(IMPORT, {"text": "Zorka:\nzorkb"}), "form.transfer")
    confirm(admin, admin.post(IMPORT, sent | {"use-0": "on", "cell-0-0": "zorka"}))
    assert Word.objects.filter(text__in=["zorka", "zorkb"]).count() == 2


def test_a_changed_list_is_read_afresh(admin):
    sent = filled(admin.post(IMPORT, {"text": "zorka"}), "form.transfer")
    assert (
        filled(admin.post(IMPORT, sent | {"text": "zorkb"}), "form.transfer")["cell-0-0"] == "zorkb"
    )


@pytest.mark.parametrize(
    "text",
    [
        "cat (n.) - a pet that purrs",
        "cat: (n) a pet that purrs",
        "word,pos,definition\ncat,N.,a pet that purrs",
        "Front,Back\ncat [noun],a pet that purrs",
        "#separator:tab\n#html:true\ncat\t<i>n.</i> a pet<br>that&nbsp;purrs",
    ],
)
def test_a_part_of_speech_is_stored_in_full_wherever_it_stands(text):
    (entry,) = KINDS["definitions"].plan(text).objects
    assert (entry.word, entry.pos, entry.text) == ("cat", "noun", "a pet that purrs")
