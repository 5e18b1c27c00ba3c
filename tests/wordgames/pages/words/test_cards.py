import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.rolls.dealt import next_word
from tests.support.spanish import english_in
from tests.support.wordfren import rig_today, wind_clock
from wordgames.lexicon.models import BlockedWord, Definition, Origin, Pronunciation, Word

pytestmark = pytest.mark.django_db


def write(word, **fields):
    blank = dict.fromkeys(("pos", "lemma", "example", "synonyms", "gloss", "further"), "")
    defaults = blank | {"kind": "entry", "source": "wordnet"} | fields
    Definition.objects.update_or_create(word=word, defaults=defaults)


@pytest.fixture(autouse=True)
def wren(db):
    write(
        "wren", pos="noun", text="a bird of moss", example="A <b> in moss", synonyms="jenny, moss"
    )
    write("wrens", kind="form", pos="noun", text="plural of", lemma="wren", source="rules")
    Pronunciation.objects.update_or_create(word="wren", defaults={"ipa": "ɹɛn"})
    Origin.objects.update_or_create(word="wren", defaults={"origins": "Old English,imitative"})


def api(client, word):
    return client.get("/api/definition", {"word": word})


def test_the_api_refuses_in_json_whatever_refuses(client):
    assert "NUL" in api(client, "a\0").json()["error"]
    assert "only GET" in client.put("/api/definition").json()["error"]


def test_a_card_has_every_part_and_keeps_text_as_text(client):
    card = texts(soup(client.get("/words/wren/")), ".word-card")[0]
    assert card.startswith(
        "wren Say it /ɹɛn/ noun everyday a bird of moss A <b> in moss Synonymsjenny, moss "
        "OriginOld English →, then English; it imitates a sound Meaning: WordNet 3.0"
    )


def test_a_form_gives_its_lemmas_meaning(client):
    card = api(client, " WRENS ").json()
    assert (card["definition"], card["definition_kind"]) == (
        "a bird of moss (plural of wren)",
        "form",
    )


def test_a_long_form_is_cut_to_180_characters_at_a_word(client):
    write("wren", text="little " * 25 + "bird")
    definition = api(client, "wrens").json()["definition"]
    assert len(definition) <= 180 and definition.endswith(" little… (plural of wren)")


def test_a_word_with_no_definition_still_has_a_card(client):
    Definition.objects.filter(word="wren").delete()
    card = api(client, "wren").json()
    assert (card["definition"], card["definition_kind"], card["tier"]) == (None, None, "common")
    assert "No definition on file." in client.get("/words/wren/").text


def test_a_word_that_an_admin_removed_keeps_its_card_while_an_edition_has_it(client):
    Word.objects.filter(text="wren").delete()
    Definition.objects.filter(word="wren").delete()
    assert client.get("/words/wren/").status_code == 200


def test_a_block_reaches_every_part_of_other_words_cards(client):
    BlockedWord.objects.create(text="moss")
    card = api(client, "wren").json()
    assert [card[part] for part in ("definition", "example", "synonyms")] == [
        "a bird of ••••",
        None,
        ["jenny"],
    ]
    BlockedWord.objects.create(text="wren")
    assert api(client, "wrens").json()["definition"] == "plural of ••••"
    assert api(client, "wren").status_code == client.get("/words/wren/").status_code == 404


@pytest.mark.parametrize(
    ("word", "status", "cause"),
    [
        ("", 400, "2 to 32"),
        ("a\x01b", 400, "A to Z"),
        ("z" * 33, 400, "32"),
        ("zzq", 404, "isn’t in"),
    ],
)
def test_a_bad_word_gets_its_cause(client, word, status, cause):
    reply = api(client, word)
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True)
    assert cause in client.get("/words/", {"word": word}).text


def test_capitals_and_the_search_form_lead_to_the_one_address(client):
    assert client.get("/words/WREN/").url == client.get("/words/?word=Wren").url == "/words/wren/"


def test_found_listed_and_rolled_words_link_to_their_cards(client):
    def linked(page):
        return {link["href"].split("/")[2] for link in page.select("a.word[data-card]")}

    tab = Tab(client)
    assert linked(tab.page) == set(tab.words)
    with next_word("wrens"):
        page = soup(client.post("/roll/", follow=True))
    assert texts(page, ".definition") == ["wrens a bird of moss (plural of wren)"]
    assert "wrens" in linked(page) & linked(soup(client.get("/leaderboard?game=roll")))
    rig_today()
    address = client.post("/wordfren/").url
    client.post(f"{address}move/", {"number": 1, "word": "stone"})
    wind_clock(100)
    assert "stone" in linked(soup(client.get(address)))


def test_define_prints_the_card_that_the_api_gives(client):
    call_command("define", "Wren", "wrens", "--json", stdout=(out := StringIO()))
    lines = [json.loads(line) for line in out.getvalue().splitlines()]
    assert lines == [api(client, "wren").json(), api(client, "wrens").json()]
    assert (lines[0]["origins"], lines[0]["pronunciation"]) == (["Old English"], "ɹɛn")
    with pytest.raises(CommandError, match="'zzq' is not in the dictionary"):
        call_command("define", "zzq")


def test_a_spanish_card_marks_its_english(client):
    page = client.get("/es/words/wren/").text
    assert '<p class="meaning" lang="en">' in page
    assert "sustantivo" in page and "Inglés antiguo<" in page
    assert "luego</span> inglés; imita un sonido" in page
    assert english_in(page, ["wren", "a bird of moss"]) == []
