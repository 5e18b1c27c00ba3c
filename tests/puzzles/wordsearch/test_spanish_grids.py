import re
from dataclasses import replace

import pytest

from puzzles.wordsearch import publishing
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.engine.word_picks import pick_entries, pick_words
from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.checker import faults, picking_faults
from wordgames.core.days import ONE_DAY
from wordgames.core.vocabulary import Theme
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today
from wordgames.web.errors import Refused

BIRDS, NONE = "animals/birds", frozenset()
PLAIN = str.maketrans("áéíóúü", "aeiouu", " -")
ANIMALS = {
    "dove": "paloma", "pigeon": "paloma", "spider": "araña", "lion": "león", "wren": "",
    "starfish": "estrella de mar", "penguin": "pingüino", "eagle": "águila", "horse": "caballo",
    "rabbit": "conejo", "sheep": "oveja", "whale": "ballena", "mouse": "ratón", "tiger": "tigre",
    "snail": "caracol", "conch": "caracola",
}  # fmt: skip
ZOO = Theme("zoo/all", "Zoo", tuple(sorted(ANIMALS)), spanish=ANIMALS)
SEEDS = [str(number) for number in range(40)]


def plain(word):
    return word.translate(PLAIN)


def grid(name=BIRDS, language="es", level=Difficulty.MEDIUM, day=None):
    return publishing.in_force(name, day, level, language)


def test_every_theme_keeps_every_guarantee_in_both_languages(vocabulary):
    unwanted = vocabulary.unwanted
    barred = set(map(plain, unwanted))
    for path, theme in vocabulary.themes.items():
        spanish = [theme.spanish.get(word, word) for word in theme.words]
        grids = set()
        for language, words in (("en", theme.words), ("es", spanish)):
            picks, own = pick_entries(theme, path, language, unwanted), set(map(plain, words))
            assert picking_faults(list(map(plain, picks)), own - barred) == [], (path, language)
            others = frozenset(barred | own)
            for level in Difficulty:
                puzzle = hide_picks(theme, picks, path, level, language, unwanted)
                assert sorted(word for word, _ in puzzle.words) == sorted(picks)
                placed = [(plain(word), cells) for word, cells in puzzle.words]
                assert faults(puzzle.rows, placed, level, others) == [], (path, language, level)
                grids.add(puzzle.rows)
        assert len(grids) == 6, path


def test_spanish_has_the_english_picks_but_for_a_shared_or_nested_translation():
    clashes = [{"dove", "pigeon"}, {"snail", "conch"}]
    met = set()
    for seed in SEEDS:
        english, picks = set(pick_words(ZOO.words, seed)), pick_entries(ZOO, seed, "es", NONE)
        here = [pair for pair in clashes if pair <= english]
        assert len(picks) == len(english)
        assert len(english - set(picks.values())) == len(here)
        assert not any(pair <= set(picks.values()) for pair in clashes)
        assert all(word == (ANIMALS[source] or source) for word, source in picks.items())
        met.add(len(here))
    assert met == {0, 1, 2}


def test_the_grid_keeps_enye_and_drops_accents_and_the_list_keeps_both():
    words = ["araña", "león", "estrella de mar", "pingüino"]
    puzzle = hide_picks(ZOO, words, "x", Difficulty.HARD, "es", NONE)
    assert {word: "".join(puzzle.rows[r][c] for r, c in cells) for word, cells in puzzle.words} == {
        "araña": "ARAÑA",
        "león": "LEON",
        "estrella de mar": "ESTRELLADEMAR",
        "pingüino": "PINGUINO",
    }


def test_only_the_spanish_fill_has_enye():
    def fill(language):
        puzzles = (hide_picks(ZOO, ["tigre"], s, Difficulty.EASY, language, NONE) for s in SEEDS)
        return "".join(row for puzzle in puzzles for row in puzzle.rows)

    assert "Ñ" in fill("es")
    assert re.fullmatch("[A-Z]+", fill("en"))


@pytest.mark.parametrize("unwanted", ["leon", "león", "lion"])
def test_an_unwanted_word_is_not_shown_in_either_language(unwanted):
    for seed in SEEDS:
        assert "león" not in pick_entries(ZOO, seed, "es", frozenset([unwanted]))
        assert "león" not in pick_entries(ZOO, seed, "en", frozenset([unwanted])).values()


def test_each_language_has_its_title_and_the_others_words_as_clues(db, vocabulary):
    birds, english, spanish = vocabulary.themes[BIRDS], grid(language="en"), grid()
    assert (english.title, spanish.title) == (birds.title, birds.title_es)
    assert english.clues == {word: birds.spanish[word] for word, _ in english.words}
    assert spanish.clues == {word: source for source, word in english.clues.items()}
    assert (spanish.seed, spanish.language) == (english.seed, "es")


@pytest.mark.parametrize("side", [0, 1])
def test_blocking_a_word_or_its_counterpart_replaces_a_spanish_grid_once(db, side):
    old = grid()
    pair = next(pair for pair in old.clues.items() if pair[0].isalpha())
    BlockedWord.objects.create(text=plain(pair[side]))
    new = grid()
    assert set(old.clues.items()) - set(new.clues.items()) == {pair}
    assert grid() == new
    assert pair[0] not in grid(language="en").clues.values()


def test_the_second_language_follows_the_edition_of_the_first(db, monkeypatch):
    english = grid(language="en")
    monkeypatch.setattr(publishing, "edition_on", lambda day: english.edition_id + 1)
    assert grid().edition_id == english.edition_id


def test_republishing_does_both_languages(db, monkeypatch, vocabulary):
    before = [grid(language=language) for language in ("en", "es")]
    birds, word = vocabulary.themes[BIRDS], before[0].words[0][0]
    edited = replace(birds, spanish={**birds.spanish, word: "ñandú"})
    lists = replace(vocabulary, themes={BIRDS: edited})
    monkeypatch.setattr(publishing, "vocabulary", lambda edition: lists)
    assert grid() == before[1]
    assert publishing.republish(BIRDS)
    assert grid().clues["ñandú"] == word
    assert grid(language="en").clues[word] == "ñandú"
    assert not publishing.republish(BIRDS)


def test_a_coming_day_is_stored_in_both_languages(db):
    publishing.store_ahead(today() + ONE_DAY)
    assert sorted(WordSearch.objects.values_list("language", flat=True)) == ["en"] * 3 + ["es"] * 3


def test_a_numbered_puzzle_is_another_on_the_same_theme(db):
    own, second = grid(), grid(f"{BIRDS}/2")
    assert (second.theme_path, second.title) == (BIRDS, own.title)
    assert second.clues != own.clues


@pytest.mark.parametrize("name", [*(f"{BIRDS}/{n}" for n in (0, 1, "02", 101, "2/3")), "made/none"])
def test_other_names_are_not_made_on_demand(db, name):
    with pytest.raises(Refused) as refusal:
        grid(name)
    assert refusal.value.status == 404
    assert not WordSearch.objects.exists()


def test_a_made_puzzle_is_its_one_row_even_after_a_block(db):
    made = grid(level=Difficulty.HARD)
    WordSearch.objects.filter(pk=made.pk).update(name="made/abc", theme_path="")
    BlockedWord.objects.create(text=made.words[0][0])
    assert grid("made/abc", "en", Difficulty.EASY) == made
