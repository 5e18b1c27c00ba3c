import gzip
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.wiktionary import entry, form, sense
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.models import BlockedWord, ChangeSet, Definition, Origin, Pronunciation, Word
from wordgames.lexicon.undoing import undo
from wordgames.lexicon.wiktionary import dump
from wordgames.lexicon.wiktionary.importing import SETTLED_SOURCES

WREN = entry(
    "wren",
    sense("A sweetheart.", "obsolete"),
    "A tiny brown songbird.",
    story="From {inh|Old English|wrenna}, from {inh|Proto-West Germanic|*a}.",
    sounds=[{"ipa": "/ɹɛn/"}],
)
WRENS = entry("wrens", form("plural of", "wren"))
BATS = [
    entry("bat", "A club for hitting a ball.", story="From {bor|Old French|batte}."),
    entry("bat", "A flying mammal of the night.", story="From {der|Old Norse|blaka}."),
    entry("bat", "To hit a ball.", pos="verb", story="From {bor|Old French|batte}."),
]
TABLES = (Definition, Origin, Pronunciation)


def lines(*entries):
    return "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in entries)


def rows():
    return [list(model.objects.order_by("pk").values()) for model in TABLES]


def card(word):
    meaning = Definition.objects.filter(word=word).values_list("text", "lemma", "gloss").first()
    return meaning, Origin.objects.filter(word=word).values_list("origins", flat=True).first()


@pytest.fixture
def load(db, tmp_path, capsys):
    for model in TABLES:
        model.objects.all().delete()

    def load(*entries, raw=None):
        path = tmp_path / "dump"
        path.write_bytes(lines(*entries).encode() if raw is None else raw)
        call_command("import_wiktionary", path, "--json")
        printed = capsys.readouterr()
        return json.loads(printed.out) | {"stderr": printed.err}

    return load


def test_a_form_takes_its_lemmas_origins_and_a_second_run_changes_nothing(load):
    entries = (WRENS, *BATS, WREN, entry("batted", form("simple past of", "bat"), pos="verb"))
    assert "Reading: 100%" in load(*entries)["stderr"]
    assert card("wren") == (("A tiny brown songbird", "", ""), "Old English,Proto-West Germanic")
    assert card("wrens") == (("plural of", "wren", ""), "Old English,Proto-West Germanic")
    assert card("batted") == (("simple past of", "bat", "To hit a ball"), "French")
    assert Pronunciation.objects.get().ipa == "ɹɛn"
    before, again = rows(), load(*entries)
    assert (again["definitions"], again["origins"], again["pronunciations"]) == (0, 0, 0)
    assert rows() == before


def test_only_english_entries_of_our_unblocked_words_are_loaded(load):
    BlockedWord.objects.create(text="wren")
    french = entry("chat", "A cat.", lang="French", lang_code="fr")
    redirect = {"title": "a", "redirect": "b"}
    orphan = entry("mosses", form("plural of", "moss"))
    load(WREN, WRENS, french, redirect, orphan, entry("Bat", "A hero."), entry("zorple", "A toy."))
    assert rows() == [[], [], []]
    Word.objects.create(text="zorple", tier=5)
    assert load(entry("zorple", "A toy."))["definitions"] == 1


def test_the_sense_that_a_card_shows_picks_among_homographs(load):
    Definition.objects.create(word="bat", pos="noun", text="a winged mammal", source="wordnet")
    Word.objects.filter(text="bat").update(tier=Tier.RARE)
    load(*BATS, entry("batted", form("simple past of", "bat"), pos="verb"))
    assert card("bat") == (("A flying mammal of the night", "", ""), "Norse")
    assert card("batted")[1] == "French"


def test_a_common_word_keeps_its_definition_and_gains_that_senses_origin(load):
    Definition.objects.create(word="bat", pos="noun", text="a winged mammal", source="wordnet")
    Word.objects.filter(text="bat").update(tier=Tier.COMMON)
    load(*BATS)
    assert card("bat") == (("a winged mammal", "", ""), "Norse")


@pytest.mark.parametrize("source", SETTLED_SOURCES)
def test_a_settled_definition_stays_and_gets_no_homographs_origin(load, source):
    Definition.objects.create(word="bat", text="a brick fragment", source=source)
    Word.objects.filter(text="bat").update(tier=Tier.RARE)
    load(*BATS)
    assert card("bat") == (("a brick fragment", "", ""), None)


def test_an_edited_origin_stays_and_passes_to_the_forms(load):
    Origin.objects.create(word="wren", origins="Norse", edited=True)
    Pronunciation.objects.create(word="wren", ipa="ren")
    load(WREN, WRENS)
    assert (card("wren")[1], card("wrens")[1]) == ("Norse", "Norse")
    assert Pronunciation.objects.get().ipa == "ren"


def test_a_sound_word_stays_one(load):
    Origin.objects.create(word="wren", origins="Latin,imitative")
    load(WREN)
    assert card("wren")[1] == "Old English,Proto-West Germanic,imitative"


def test_an_obsolete_sense_fills_a_gap_but_displaces_nothing(load):
    Definition.objects.create(word="moss", text="a green plant", source="wordnet")
    Word.objects.filter(text="moss").update(tier=Tier.RARE)
    old = sense("A bog.", "obsolete")
    load(entry("moss", old, story="From {bor|Dutch|a}."), entry("fen", old))
    assert (card("moss"), card("fen")[0][0]) == ((("a green plant", "", ""), None), "A bog")


@pytest.mark.parametrize(
    "raw",
    [
        gzip.compress(lines(WREN).encode()),
        lines(WREN).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lines(WREN).encode("utf-16"),
    ],
    ids=["gzip", "BOM and CRLF", "UTF-16"],
)
def test_a_dump_is_read_however_it_was_saved(load, raw):
    assert load(raw=raw)["skipped"] == 0
    assert Pronunciation.objects.get().ipa == "ɹɛn"


def test_bad_lines_are_named_and_the_rest_is_loaded(load, monkeypatch):
    monkeypatch.setattr(dump, "LONGEST_LINE", 1000)
    done = load(raw=b'{"word": \n[]\n"\xff"\n' + b"x" * 5000 + b"\n" + lines(WREN).encode())
    faults = ("not JSON", "not a JSON object", "not UTF-8", "longer than 1,000 characters")
    for number, fault in enumerate(faults, 1):
        assert f"Line {number} is {fault}, and is skipped." in done["stderr"]
    assert (done["skipped"], done["definitions"]) == (4, 1)


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (gzip.compress(lines(WREN, *BATS).encode())[:-20], "is cut short"),
        (gzip.compress(lines(WREN).encode())[:-8] + bytes(8), "is damaged"),
        (b"", "has no English entries"),
        (b"<page>\n" * 500, "is not JSON Lines"),
        (b"BZh91AY", "is a bzip2 archive"),
    ],
    ids=["truncated", "checksum", "empty", "XML", "bzip2"],
)
def test_a_bad_file_is_refused_and_changes_nothing(load, raw, message):
    with pytest.raises(CommandError, match=message):
        load(raw=raw)
    assert rows() == [[], [], []]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match="gone can't be read: No such file"):
        call_command("import_wiktionary", tmp_path / "gone")


@pytest.mark.parametrize(
    "other",
    [
        entry("zax", form("alternative form of", "sax")),
        entry("zax", "To chop about.", pos="verb", story="From {bor|Italian|za}."),
        entry("zax", "A fucking slate tool."),
    ],
)
def test_a_real_definition_outlasts_a_form_another_part_of_speech_and_a_rude_gloss(load, other):
    Definition.objects.create(
        word="zax", kind="entry", pos="noun", text="a slate tool", source="webster"
    )
    load(other, entry("sax", "A woodwind."))
    assert card("zax") == (("a slate tool", "", ""), None)


def test_an_import_is_one_entry_of_the_history_and_can_be_undone(load):
    Definition.objects.create(
        word="wren", kind="entry", pos="noun", text="a songbird", source="webster"
    )
    before = rows()
    load(WREN, WRENS)
    load(WREN, WRENS)
    assert rows() != before
    undo(ChangeSet.objects.get(), None)
    assert rows() == before
