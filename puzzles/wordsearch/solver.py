"""Solves a word search from anywhere: what the solver's page and the `solve` command share."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.dictionary_finder import USUAL_SHORTEST, discover
from puzzles.wordsearch.engine.puzzle import LONGEST_ENTRY, MAX_WORDS
from puzzles.wordsearch.engine.word_finder import Cells, Finder, NearMiss
from puzzles.wordsearch.reader.grid_lists import tidied_list
from puzzles.wordsearch.reader.grids import Sheet, grid_text
from puzzles.wordsearch.reader.word_lists import read_list
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.text import normalise
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.days import today
from wordgames.web.family_mode import hidden_now

MOST_PLACES = 20  # of one word. Further ones are only counted.
_KEY = re.compile(r" [←-↙] from \[\d+, \d+\].*")  # as the `wordsearch` command writes it
_COLUMN_GAP = re.compile(r"(?<=[^\W\d])(?: {2,}| ?\t[ \t]*)(?=\w)")


@dataclass(frozen=True)
class Answer:
    word: str
    places: list[Cells]
    count: int
    near_miss: NearMiss | None = None
    language: str = ""  # of the dictionary, if it came from one


@dataclass(frozen=True)
class Solution:
    rows: tuple[str, ...]
    answers: list[Answer]
    listed: bool  # If not, the words are the dictionary's.
    notes: list[Phrase]
    words: list[str] = field(default_factory=list)  # the list, as it was read
    left_out: list[str] = field(default_factory=list)  # lines that gave no row and no word


def solve(
    sheet: Sheet,
    words: bytes | str | None,
    shortest: int = USUAL_SHORTEST,
    spanish: bool = False,
    exact: bool = False,
) -> Solution:
    """Finds `words`, or else the sheet's own list, or dictionary words. May raise Complaint.

    If `exact`, the words have been checked: each line is one, and nothing is guessed.
    """
    finder, blocked = Finder(sheet.rows), hidden_now()
    if words is None:
        listed, notes, used = _own_list(sheet, finder)
    elif exact and isinstance(words, str):
        typed = [line.strip() for line in normalise(words).split("\n") if line.strip()]
        (listed, notes), used = _usable(typed, []), words
    else:
        used = _as_text(words)
        listed, notes = _read(used or words, finder)
    if words is not None and (rest := " ".join(sheet.below.split())):
        notes.append(_left_out(rest))
    if len(listed) > MAX_WORDS:
        raise Complaint(
            "That list has %(count)s words. The limit is %(most)s, so solve it in parts.",
            count=len(listed),
            most=MAX_WORDS,
        )
    if listed:
        hidden = {grid_letters(word) for word in blocked}
        answers = [_answer(word, finder, grid_letters(word) in hidden) for word in listed]
    else:
        lists = vocabulary(edition_on(today()))
        answers = [
            Answer(word, places[:MOST_PLACES], len(places), language=language)
            for word, language, places in discover(finder, lists, blocked, shortest, spanish)
        ]
    left_out = _unused_lines(sheet, used, listed)
    return Solution(sheet.rows, answers, bool(listed), sheet.notes + notes, listed, left_out)


def _as_text(source: bytes | str) -> str:
    """A list's text, or nothing if the reader of lists should have the file as it is."""
    with suppress(Complaint):
        return source if isinstance(source, str) else grid_text(source)
    return ""


def _unused_lines(sheet: Sheet, used: str, words: list[str]) -> list[str]:
    """The lines around the grid, and those of the list, `used`, that gave none of its words."""
    around = [text for text in (sheet.above, sheet.below) if text != used]
    spare = [line for line in used.split("\n") if not any(word in line for word in words)]
    lines = [*sheet.other_grids, *"\n".join(around).split("\n"), *spare]
    return [line for line in lines if any(map(str.isalnum, line))]


def _answer(word: str, finder: Finder, blocked: bool) -> Answer:
    places = list(islice(finder.places(word), MOST_PLACES))
    near_miss = None if places or blocked else finder.near_miss(word)
    return Answer("•" * len(word) if blocked else word, places, finder.count(word), near_miss)


def _read(
    source: bytes | str, finder: Finder, with_grid: bool = False
) -> tuple[list[str], list[Phrase]]:
    dropped: list[str] = []
    if isinstance(source, str):
        source, dropped = tidied_list(_KEY.sub("", source), finder, with_grid)
        source = _COLUMN_GAP.sub("\n", source) if with_grid else source
    entries = read_list(source)
    typed = list(entries.words)
    # A list in two columns reads as words and their clues. The grid tells which it is.
    if _mostly_there(clues := list(entries.clues.values()), finder):
        typed += clues
    words = []
    for entry in typed:
        parts = entry.split()
        several = len(parts) > 1 and not finder.count(entry) and not finder.near_miss(entry)
        words += parts if several and _mostly_there(parts, finder) else [entry]
    notes = [Phrase("“%(text)s” was not counted as a word.", text=line[:60]) for line in dropped]
    return _usable(words, notes + entries.notes)


def _usable(typed: list[str], notes: list[Phrase]) -> tuple[list[str], list[Phrase]]:
    words: dict[str, str] = {}
    for word in typed:
        letters = grid_letters(word)
        if len(letters) < 2 or len(word) > LONGEST_ENTRY:
            notes.append(
                Phrase(
                    "“%(word)s” was left out: a word has 2 to %(most)s characters.",
                    word=word[:LONGEST_ENTRY],
                    most=LONGEST_ENTRY,
                )
            )
        elif letters in words:
            notes.append(Phrase("“%(word)s” is in the list more than once.", word=word))
        else:
            words[letters] = word
    if not words:
        raise Complaint("That list has no word of two letters or more.")
    return list(words.values()), notes


def _mostly_there(words: list[str], finder: Finder) -> bool:
    """Whether most are in the grid. Two-letter words don't count: nearly any grid has them."""
    return 2 * sum(len(word) > 2 and finder.count(word) > 0 for word in words) > len(words)


def _own_list(sheet: Sheet, finder: Finder) -> tuple[list[str], list[Phrase], str]:
    """The list that was pasted with the grid, if there is one, and the text that held it."""
    words, notes = _if_a_list(sheet.below, finder)
    if any(finder.count(word) or finder.near_miss(word) for word in words):
        return words, [Phrase("The list below the grid was used."), *notes], sheet.below
    words, notes = _if_a_list(sheet.above, finder)
    if len(words) > 2 and _mostly_there(words, finder):
        return words, [Phrase("The list above the grid was used."), *notes], sheet.above
    if rest := " ".join(sheet.below.split()):
        return [], [_left_out(rest)], ""
    return [], [], ""


def _left_out(text: str) -> Phrase:
    return Phrase("The text below the grid, “%(text)s”, was left out.", text=text[:60])


def _if_a_list(text: str, finder: Finder) -> tuple[list[str], list[Phrase]]:
    try:
        return _read(text, finder, with_grid=True)
    except Complaint:
        return [], []
