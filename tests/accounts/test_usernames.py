from importlib import import_module

import pytest

from accounts.models import User
from accounts.usernames import BadName, account_named, is_well_formed, rename, shown_name
from tests.support.accounts import account, client_of
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import BlockedWord
from wordgames.lexicon.unwanted import rude_now, unwanted_now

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
        ("pаt", "“а”"),
        ("paq\u0301", "can’t have “"),
        ("Anónimo", "use that label"),
        ("Sám", "Sám is taken"),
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


def hidden(names):
    blocked = blocked_now() - {"moss", "elm", "lichen"}
    return {name for name in names if shown_name(name, False, blocked) != name}


@pytest.mark.once
def test_an_obscenity_is_refused_in_any_disguise_and_hidden_if_stored():
    names = {"fuck_sh1t_69", "B1tch4ss", "s_h_i_t", "fuuuckq", "bigdick", "xxCockxx", "asshat"}
    names |= {"Mierda_7", "coño", "CABRÓN", "shítface", "a55", "Hancock_dick", "putamadre"}
    assert hidden(names) == names
    for name in names:
        with pytest.raises(BadName, match="blocked word"):
            rename(account(), name)
    names = {f"the_{word}_7" for word in rude_now()}
    assert hidden(names) == names


@pytest.mark.once
def test_real_names_are_fine_unless_they_are_a_listed_word():
    """Faker's lists are not those that data/real-names.txt is derived from."""
    names = {"Cooney", "Hebert", "José", "Hitchcock", "Dickson", "Ana1", "Ana_1990", "McAnally"}
    for place in ("en_US", "en_GB", "en_IE", "es_ES", "es_MX", "fr_FR", "de_DE", "pt_BR"):
        people = import_module(f"faker.providers.person.{place}").Provider
        names |= {name for name in people.last_names if name.isalpha() and len(name) > 2}
    assert len(names) > 4000 and all(map(is_well_formed, names))
    assert {name.lower() for name in hidden(names)} - unwanted_now() == set()


def test_accents_are_kept_but_tell_no_two_names_apart(client):
    rename(user := account(), "Jose\u0301_Muñoz")
    assert User.objects.get().username == "José_Muñoz"
    assert account_named("JOSE_MUNOZ") == account_named("JOSÉ_muñoz") == user
    assert "José_Muñoz" in client.get("/players/José_Muñoz/").text
    with pytest.raises(BadName, match="is taken"):
        rename(account(), "jose_munoz")
    rename(user, "Pat")
    rename(account(), "jose_munoz")
