import pytest

from accounts.models import User
from accounts.usernames import BadName, rename, shown_name
from tests.support.accounts import account, client_of
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def stand_ins(db):
    BlockedWord.objects.bulk_create(BlockedWord(text=word) for word in ("moss", "elm", "lichen"))


@pytest.mark.parametrize(
    "name",
    [
        "moss",
        "MOSS",
        "xmossx",
        "m0ss",
        "M_o_5_5",
        "mmoooss99",
        "big_elm",
        "BigElm",
        "3lm",
        "1ichen",
        "l1chen",
    ],
)
def test_a_name_that_holds_a_blocked_word_is_refused_however_it_is_spelled(name):
    with pytest.raises(BadName, match="blocked word"):
        rename(account(), name)


@pytest.mark.parametrize(
    "name",
    [
        "raccoon",
        "spicy",
        "Spicy_Tuna",
        "sp1cy",
        "this_picture",
        "mossy",
        "Selma",
        "mos",
        "Gabor",
        "Pat_480",
        "___",
    ],
)
def test_an_ordinary_word_that_merely_contains_one_is_fine(name):
    rename(account(), name)
    assert User.objects.get().username == name


def test_every_shipped_blocked_word_is_refused_as_a_name():
    blocked = blocked_now()
    assert {shown_name(f"the_{word}_7", False, blocked) for word in blocked} == {"Hidden player"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ab", "3 to 20 characters, and this has 2"),
        ("a" * 21, "this has 21"),
        ("pat smith", "a space"),
        ("pät", "“ä”"),
        ("<b>pat", "“&lt;”"),
        ("An0nymous", "use that label"),
        ("Hidden_Player", "use that label"),
        ("SAM", "SAM is taken"),
    ],
)
@pytest.mark.parametrize("page", ["/account/", "/account/name/"])
def test_a_bad_name_gets_its_cause_and_stays_in_the_field(page, name, cause):
    account("Sam")
    response = client_of(account("Pat")).post(page, {"username": name})
    assert (response.status_code, cause in response.text) == (400, True)
    assert f'value="{name.replace("<b>", "&lt;b&gt;")}"' in response.text
    assert User.objects.filter(username="Pat").exists()


def test_after_picking_a_name_the_player_goes_on_but_only_within_the_site():
    client = client_of(account())
    assert client.post("/account/name/", {"username": "Pat", "next": "/roll/"}).url == "/roll/"
    for elsewhere in ("//elsewhere.test/", "https://elsewhere.test/", "/\\elsewhere.test", "/a\nb"):
        assert client.post("/account/name/", {"username": "PAT", "next": elsewhere}).url == "/"


def test_how_names_are_shown():
    assert shown_name(None, False, set()) == "Anonymous"
    assert shown_name("Fern", False, set()) == "Fern"
    assert shown_name("Fern", False, {"fern"}) == shown_name("Fern", True, set()) == "Hidden player"


def test_a_new_name_does_not_lift_an_admins_hiding():
    rename(account("Pat", name_hidden=True), "Pat2")
    assert User.objects.get().name_hidden
