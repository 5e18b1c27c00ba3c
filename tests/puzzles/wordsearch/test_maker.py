from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from accounts.models import Result
from puzzles.wordsearch.maker import made_puzzles, teacher_key
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.views import maker
from tests.support.accounts import account, client_of
from wordgames.lexicon.models import BlockedWord
from wordgames.lexicon.tables import write_xlsx

pytestmark = pytest.mark.django_db
MAKE = "/wordsearch/make/"
LIST = "comet\ngalaxy\nblack hole"


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    translation.deactivate()


def send(client, **fields):
    return client.post(MAKE, {"words": LIST, "nonce": "n"} | fields, follow=True)


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def box(response):
    return soup(response).textarea.text.removeprefix("\n")


def faults(response):
    return soup(response).select_one(".mk-faults").text


def test_a_pasted_list_becomes_a_puzzle_and_every_change_is_told(client):
    page = send(client, words="Week 5 spelling\n1. rain\n2. rainbow\n3. león\n4. Rain", size="9")
    search = made_puzzles().get()
    assert (search.title, len(search.grid)) == ("Week 5 spelling", 9)
    assert {word for word, _ in search.words} == {"rain", "rainbow", "león"}
    told = soup(page).select_one(".mk-notes").text
    for part in ("taken as the title", "“Rain” is repeated", "LEON", "rainbow"):
        assert part.lower() in told.lower()
    assert page["X-Robots-Tag"].startswith("noindex")
    assert soup(page).find("a", string="Print")["href"].endswith(f"&key={teacher_key(search)}")


def test_the_pupils_link_gives_away_neither_the_key_nor_a_clued_word(client):
    teacher = send(client, words="comet: it has a tail\ngalaxy: many stars")
    search = made_puzzles().get()
    pupil = client.get(soup(teacher).select_one("#mk-link").text)
    assert "it has a tail" in pupil.text
    assert "comet" not in pupil.text.lower()
    assert teacher_key(search) not in pupil.text
    wrong = teacher.request["PATH_INFO"].replace(teacher_key(search), "a" * 24)
    replies = [client.get(wrong), client.post(wrong), client.get(f"{wrong}edit/")]
    assert [reply.status_code for reply in replies] == [404] * 3


def test_a_form_sent_twice_makes_one_puzzle_but_a_copied_list_makes_another(client):
    first, again, copied = (send(client, nonce=nonce).redirect_chain for nonce in "aab")
    assert first == again != copied
    assert made_puzzles().count() == 2


def test_a_shuffle_is_a_new_grid_of_the_same_order(client):
    address = send(client, words="comet: icy\norbit\norbit").request["PATH_INFO"]
    assert client.post(address).url == address
    old, new = made_puzzles().order_by("pk")
    assert (old.recipe, old.clues) == (new.recipe, new.clues)
    assert old.grid != new.grid


def test_editing_starts_from_every_choice(client):
    choices = {"title": "Sky", "size": "15", "shape": "heart", "language": "es", "message": "Bravo"}
    page = send(client, level="own", directions=["up"], words="luna: moon\nsol", **choices)
    search = made_puzzles().get()
    assert {(two[0] - one[0], two[1] - one[1]) for _, (one, two, *_) in search.words} == {(-1, 0)}
    edit = client.get(f"{page.request['PATH_INFO']}edit/")
    filled = soup(edit).select("input[checked], input[type=text], input[type=number]")
    expected = choices | {"level": "own", "directions": "up"}
    assert {field["name"]: field["value"] for field in filled} == expected
    assert box(edit) == "luna: moon\nsol"
    assert soup(edit).details.has_attr("open")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"words": " "}, "Type or paste"),
        ({"words": "cat\nrhinoceros", "size": "6"}, "rhinoceros"),
        ({"words": "\n".join(f"cat{number}" for number in range(101))}, "100"),
        ({"words": "cat\n???"}, "???"),
        ({"words": f"cat: {'very ' * 50}soft"}, "The clue for “cat” has 254 characters"),
        ({"size": "51"}, "from 4 to 50"),
        ({"level": "own"}, "at least one direction"),
        ({"title": "x" * 61}, "60"),
        ({"shape": "blob"}, "blob"),
        ({"file": SimpleUploadedFile("list.pdf", b"%PDF-1.7")}, "a PDF"),
        ({"file": SimpleUploadedFile("list.txt", b"cat\n" * 99_000)}, "256 KB"),
        ({"words": "cat\nM-o-s-s"}, "“M-o-s-s” is blocked"),
        ({"words": "cat: not móss!"}, "“móss” is blocked here. Take it out of the clue for “cat”"),
        ({"title": "Moss’s list"}, "“Moss” is blocked here. Take it out of the title"),
        ({"message": "go moss"}, "“moss” is blocked here. Take it out of the message"),
    ],
)
def test_bad_input_is_named_and_the_form_stays_filled(client, fields, named):
    BlockedWord.objects.create(text="moss")
    page = send(client, **fields)
    assert page.status_code == 400
    assert named in faults(page)
    assert box(page).strip() == fields.get("words", LIST).strip()
    assert not made_puzzles().exists()


def test_an_upload_that_does_not_fit_comes_back_in_the_box(client):
    sheet = write_xlsx([["Unit 3 words"], ["rhinoceros", "horned"], ["cat", "a pet"], ["cat"]])
    page = send(client, words="", size="5", file=SimpleUploadedFile("list.xlsx", sheet))
    assert box(page) == "rhinoceros: horned\ncat: a pet"
    assert soup(page).select_one("#id_title")["value"] == "Unit 3 words"
    assert "“cat” is repeated" in faults(page)


def test_markup_stays_text(client):
    page = soup(send(client, title="<i>Hi</i> 100%", words="cat: <i>pet</i>\n<i>dog</i>: %(x)s"))
    assert page.h1.text == "<i>Hi</i> 100%"
    assert not page.select("i")


def test_a_word_blocked_later_sends_the_teacher_to_edit(client):
    address = send(client).request["PATH_INFO"]
    BlockedWord.objects.create(text="comet")
    assert "“comet” is blocked" in faults(client.get(address, follow=True))


def test_making_is_limited_and_the_list_is_kept(client, monkeypatch):
    monkeypatch.setattr(maker, "TRIES", replace(maker.TRIES, most=1))
    address = send(client).request["PATH_INFO"]
    refused = send(client, words="cat\ndog")
    assert (refused.status_code, box(refused)) == (429, "cat\ndog")
    assert "60 minutes" in faults(refused)
    assert client.post(address).status_code == 429
    assert made_puzzles().count() == 1


def test_the_spanish_form_makes_a_spanish_puzzle(client):
    assert client.post(f"/es{MAKE}", {"words": "araña\nleón"}).url.startswith(f"/es{MAKE}")
    assert made_puzzles().get().language == "es"


def test_an_admin_finds_a_played_puzzle_and_removes_it(client):
    link = soup(send(client)).select_one("#mk-link").text
    search = made_puzzles().get()
    send(client, words="cat\nleón")
    client.get("/wordsearch/")
    client.post(link, {"puzzle": search.pk, "hint": "0"})
    assert Result.objects.count() == 1
    admin = client_of(account("Root", is_staff=True, is_superuser=True))
    listing = "/admin/puzzles/wordsearch/"
    for query, count in (("", 2), (link, 1), ("galaxy", 1), ("León", 1)):
        assert admin.get(listing, {"q": query}).context["cl"].result_count == count
    assert "black hole" in admin.get(f"{listing}{search.pk}/change/").text
    assert "results: 1" in admin.get(f"{listing}{search.pk}/delete/").text
    admin.post(f"{listing}{search.pk}/delete/", {"post": "yes"})
    assert (client.get(link).status_code, Result.objects.count()) == (404, 0)
    rest = list(WordSearch.objects.values_list("pk", flat=True))
    admin.post(listing, {"action": "delete_selected", "_selected_action": rest, "post": "yes"})
    assert (made_puzzles().count(), WordSearch.objects.count()) == (0, len(rest) - 1)
