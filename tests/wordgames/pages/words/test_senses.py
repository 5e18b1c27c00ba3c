"""Cards with several senses, twin spellings and a theme's sense, and look-ups that fail."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.puzzles.wordsearch.playing import soup, texts
from tests.support.admin import Curator, told
from wordgames.lexicon.importing.kinds import KINDS
from wordgames.lexicon.models import BlockedWord, Definition, Theme
from wordgames.lexicon.senses import Sense, read_senses, write_senses

pytestmark = pytest.mark.django_db

FURTHER = "verb | to stretch your neck | She craned to see.\nnoun | a tall bird of moss"


@pytest.fixture
def crane():
    Definition.objects.filter(word="crane").update(
        pos="noun", text="a lifting machine", example="A crane swung.", further=FURTHER
    )
    Definition.objects.filter(word="craned").update(gloss="")  # The shipped CRANE has no verb.
    return Definition.objects.get(word="crane")


def card(client, word):
    return client.get("/api/definition", {"word": word}).json()


def meanings(client, word):
    return [sense["definition"] for sense in card(client, word)["senses"]]


def test_every_sense_is_shown_and_the_definition_is_the_first(client, crane):
    found = card(client, "crane")
    assert [tuple(sense.values())[:3] for sense in found["senses"]] == [
        ("noun", found["definition"], "A crane swung."),
        ("verb", "to stretch your neck", "She craned to see."),
        ("noun", "a tall bird of moss", None),
    ]
    assert texts(soup(client.get("/es/words/crane/")), ".further li") == [
        "verbo to stretch your neck She craned to see.",
        "sustantivo a tall bird of moss",
    ]
    BlockedWord.objects.create(text="moss")
    assert meanings(client, "crane")[2] == "a tall bird of ••••"


def test_a_form_has_its_lemmas_senses_of_its_part_of_speech_and_then_its_grammar(client, crane):
    assert meanings(client, "cranes") == [
        "a lifting machine (plural of crane)",
        "a tall bird of moss",
    ]
    assert meanings(client, "craned") == ["to stretch your neck (past tense of crane)"]
    shown = texts(soup(client.get("/es/words/craned/")), ".meaning, .grammar, blockquote")
    assert shown == ["to stretch your neck", "Pasado de crane", "She craned to see."]


def test_a_theme_puts_its_own_sense_first(client, crane):
    def first(theme):
        return texts(soup(client.get("/words/crane/", {"theme": theme})), ".meaning")

    birds = Theme.objects.get(path="animals/birds")
    assert "crane: bird" in told(Curator().edit(birds, senses="crane bird"))
    Curator("Other").edit(birds, senses=" Crane : Bird ")
    assert first("animals/birds") == ["a tall bird of moss"]
    assert first("no/such") == ["a lifting machine"]
    links = soup(client.get("/wordsearch/animals/birds/")).select("a.word")
    assert {link["href"].partition("?")[2] for link in links} == {"theme=animals/birds"}


def test_twin_spellings_share_a_tier_and_a_meaning_and_name_each_other(client):
    british, american = card(client, "favourite"), card(client, "favorite")
    assert (british["american_spelling"], american["british_spelling"]) == ("favorite", "favourite")
    assert british["tier"] == american["tier"] == "common"
    assert british["definition"] == american["definition"]
    assert "favourite" in british["example"]
    assert "British spelling" in client.get("/words/favorite/").text


def test_a_rude_words_card_warns(client):
    assert soup(client.get("/words/gypsy/")).select(".usage")
    assert not soup(client.get("/words/wren/")).select(".usage")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("recieve", "receive"), ("freind", "friend"), ("rinoceros", "rhinoceros"), ("becuz", None)],
)
def test_a_failed_look_up_suggests_spellings(client, typed, meant):
    suggested = card(client, typed)["suggestions"]
    assert meant is None or suggested[0] == meant
    for reply in (client.get("/words/", {"word": typed}), client.get(f"/words/{typed}/")):
        assert reply.status_code == 404
        assert texts(soup(reply), "form a.word") == suggested


def test_no_unwanted_word_is_suggested(client):
    assert "torture" not in card(client, "tortue")["suggestions"]
    BlockedWord.objects.create(text="friend")
    assert "friend" not in card(client, "freind")["suggestions"]
    with pytest.raises(CommandError, match="Did you mean receive"):
        call_command("define", "recieve", stdout=StringIO())


def test_further_meanings_are_checked_in_the_admin(crane):
    curator = Curator()
    assert "Line 2 should be like" in told(curator.edit(crane, further="noun | a bird\na hoist"))
    assert "at most 5" in told(curator.edit(crane, further="noun | a bird\n" * 6))
    curator.edit(crane, further=" Noun|a bird || Mature \r\n")
    crane.refresh_from_db()
    assert read_senses(crane.further) == [Sense("noun", "a bird", "", mature=True)]


def test_further_meanings_go_out_in_an_export_and_come_back(crane):
    kind = KINDS["definitions"]
    sheet = "\n".join(map("\t".join, kind.export(Definition.objects.filter(word="crane"))))
    assert kind.plan(sheet).objects == []
    Definition.objects.filter(word="crane").update(further="")
    assert [row.further for row in kind.plan(sheet).objects] == [FURTHER]


def test_a_bar_in_a_meaning_cannot_split_its_line():
    assert read_senses(write_senses([Sense("noun", "the sign |")]))[0].text == "the sign /"
