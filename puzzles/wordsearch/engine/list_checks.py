"""Checks that a list of words can be hidden, and writes the notes that its maker should see."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.puzzle import (
    LONGEST_ENTRY,
    LONGEST_MESSAGE,
    LONGEST_WORD,
    MAX_SIZE,
    MAX_WORDS,
    MIN_SIZE,
    CannotMake,
)
from wordgames.core.phrases import Phrase


def by_grid_letters(words: Iterable[str]) -> dict[str, str]:
    """Maps each word's grid letters to the word as listed. Raises CannotMake for a bad list."""
    listed = sorted(set(words))
    if not listed:
        raise CannotMake("There are no words to hide. List one or more.")
    if len(listed) > MAX_WORDS:
        raise CannotMake(
            "A word search takes up to %(most)s words, not %(count)s. Split the list.",
            most=MAX_WORDS,
            count=len(listed),
        )
    spelled: dict[str, str] = {}
    for word in listed:
        letters = grid_letters(word)
        _check_marks(word)
        if len(letters) < 2:
            raise CannotMake(
                "“%(word)s” is too short to hide. A word needs 2 letters or more.",
                word=word[:LONGEST_ENTRY],
            )
        if len(letters) > LONGEST_WORD:
            raise CannotMake(
                "“%(word)s” has %(count)s letters. Shorten it to %(most)s or fewer.",
                word=word[:LONGEST_ENTRY],
                count=len(letters),
                most=LONGEST_WORD,
            )
        if len(word) > LONGEST_ENTRY:
            raise CannotMake(
                "“%(word)s…” has %(count)s characters. Shorten it to %(most)s or fewer.",
                word=word[:LONGEST_ENTRY],
                count=len(word),
                most=LONGEST_ENTRY,
            )
        if letters in spelled:
            raise CannotMake(
                "“%(word)s” and “%(other)s” are the same in a grid. Leave one out.",
                word=spelled[letters],
                other=word,
            )
        spelled[letters] = word
    return spelled


def _check_marks(text: str) -> None:
    """Refuses marks that are part of the spelling, as Hindi's vowels are. Accents may be lost."""
    for one in unicodedata.normalize("NFC", text):
        kind = unicodedata.name(one, "")
        if unicodedata.category(one)[0] == "M" and not kind.startswith(("COMBINING", "VARIATION")):
            raise CannotMake(
                "“%(word)s” is written with marks on its letters, such as vowel signs. A cell "
                "holds one letter with no marks, so the grid would misspell it.",
                word=text[:LONGEST_ENTRY],
            )


def check_size(size: int | None) -> None:
    if size is not None and not MIN_SIZE <= size <= MAX_SIZE:
        raise CannotMake(
            "A grid’s size is from %(least)s to %(most)s, not %(size)s.",
            least=MIN_SIZE,
            most=MAX_SIZE,
            size=size,
        )


def too_long(word: str, count: int, size: int, enough: int) -> CannotMake:
    return CannotMake(
        "“%(word)s” has %(count)s letters, too many for this grid at %(size)s×%(size)s. "
        "Use a size of %(enough)s.",
        word=word,
        count=count,
        size=size,
        enough=enough,
    )


def message_letters(message: str, unwanted: frozenset[str]) -> str:
    letters = grid_letters(message)
    _check_marks(message)
    if message.strip() and not letters:
        raise CannotMake("The message has no letters or digits to hide. Add some, or clear it.")
    if len(letters) > LONGEST_MESSAGE:
        raise CannotMake(
            "The message has %(count)s letters. Shorten it to %(most)s or fewer.",
            count=len(letters),
            most=LONGEST_MESSAGE,
        )
    for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", message)):
        if word.lower() in unwanted or grid_letters(word).lower() in unwanted:
            raise CannotMake("The message can’t have “%(word)s” in it. Reword it.", word=word)
    return letters


def nestings(words: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs of which the first can be read in the second, either way round."""
    ordered = sorted(words, key=lambda word: (len(word), word))
    return [
        (short, long)
        for place, short in enumerate(ordered, 1)
        for backwards in [short[::-1]]
        for long in ordered[place:]
        if short in long or backwards in long
    ]


def list_notes(words: Iterable[str]) -> list[Phrase]:
    told = []
    spelled: dict[str, str] = {}
    for word in words:
        letters = grid_letters(word)
        if spelled.get(letters) == word:
            told.append(Phrase("“%(word)s” is listed twice, and is hidden once.", word=word))
        elif letters != word.upper() or len(letters) != len(word):
            told.append(Phrase("“%(word)s” is hidden as %(letters)s.", word=word, letters=letters))
        spelled[letters] = word
    if any(unicodedata.bidirectional(one) in ("R", "AL") for one in "".join(spelled)):
        note = Phrase(
            "Across runs left to right in the grid, so words that are written right to left look "
            "backwards. To have them read as usual, choose your own directions: left and down."
        )
        told.insert(0, note)
    return told + _nesting_notes(spelled)


def _nesting_notes(spelled: Mapping[str, str]) -> list[Phrase]:
    """Notes on words that lie inside others: one for each, however many it lies in."""
    told: dict[str, Phrase] = {}
    for short, long in nestings(spelled):
        word, other = spelled[short], spelled[long]
        if len(short) == len(long):
            note = Phrase(
                "“%(word)s” is “%(other)s” backwards. Each is hidden in a place of its own.",
                word=word,
                other=other,
            )
        elif short in long:
            note = Phrase(
                "“%(word)s” is also inside “%(other)s”. They are hidden apart, and either "
                "“%(word)s” counts.",
                word=word,
                other=other,
            )
        else:
            note = Phrase(
                "“%(word)s” can be read backwards inside “%(other)s”. They are hidden apart, and "
                "either “%(word)s” counts.",
                word=word,
                other=other,
            )
        told.setdefault(short, note)
    return list(told.values())
