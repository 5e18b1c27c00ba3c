"""A word list as a teacher pastes or uploads it, and as a text box gives it back."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.engine.wordsearch.alphabet import grid_letters
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.sizes import KB
from wordgames.core.tables import Column, Limits, Row, read_table, write_csv

# Well over a puzzle's limit, so that a long list is read and can be cut down in the text box.
LIMITS = Limits(size=256 * KB, rows=500)
_WORD = Column("word", aliases=["term", "answer", "palabra", "término", "respuesta"])
_CLUE = Column(
    "clue",
    aliases=["definition", "meaning", "hint", "question", "pista", "definición", "significado"],
    prose=True,
)
_NUMBER = re.compile(r"(?:^|\s)\d{1,3}[.)]\s+(?=\w)")
# The reader leaves these alone, since "10:30" and "pre- and post-war" may be entries elsewhere.
_TIGHT_CLUE = re.compile(r"(?<=\D):|:(?=\D)|=|(?<=\w)[-–] | [-–](?=\w)")
_NEXT_WORD = re.compile(r"[,;]\s*(?=[^\d\s])")
_AND = re.compile(r"^(?:and|y|&) ")


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as typed, in their order, and no two with the same letters
    clues: dict[str, str]  # by word, for those that have one
    notes: list[Phrase]  # what was left out or guessed
    title: str = ""  # the heading above it


class _Entry(NamedTuple):
    word: str
    clue: str = ""


def read_list(source: bytes | str, *, with_clues: bool = True) -> WordList:
    """The list in a file or a text box, or a `Complaint`. Without clues, every item is a word."""
    table = read_table(source, (_WORD, _CLUE) if with_clues else (_WORD,), LIMITS)
    entries = [_entry(row) for row in table.rows]
    notes = list(table.phrases)
    if _numbered_across(entries):
        items = (item for entry in entries for item in _NUMBER.split(" ".join(entry)))
        entries = [_Entry(item.strip()) for item in items if item.strip()]
        notes = [note for note in notes if "second item" not in note.template]
        notes.append(Phrase("Every numbered item was read as a word."))
    entries = list(_parted(entries, with_clues, notes))
    LIMITS.check_rows(len(entries))
    words, clues = _without_repeats(entries, notes)
    return WordList(words, clues, notes, table.title.strip("#/*_=: "))


def as_text(words: Sequence[str], clues: Mapping[str, str]) -> str:
    """Text that `read_list` reads as this list."""
    plain = "\n".join(f"{word}: {clues[word]}" if word in clues else word for word in words)
    with suppress(Complaint):
        again = read_list(plain)
        if (again.words, again.clues) == (tuple(words), clues):
            return plain
    # The first word looks like a heading, say. A header and quotes leave no doubt.
    rows = [("word", "clue"), *((word, clues.get(word, "")) for word in words)]
    return write_csv(rows).decode("utf-8-sig").replace("\r\n", "\n")


def _entry(row: Row) -> _Entry:
    entry = _Entry(row.cells["word"], row.cells.get("clue", ""))
    if entry.clue and not entry.word:
        raise Complaint(
            "Row %(row)s has the clue “%(clue)s” but no word. Add its word, or remove the row.",
            row=row.number,
            clue=entry.clue[:60],
        )
    if row.overflows:
        raise Complaint(
            "Row %(row)s, “%(word)s”, has more items than the header. Remove those that are spare.",
            row=row.number,
            word=entry.word[:60],
        )
    return entry


def _numbered_across(entries: list[_Entry]) -> bool:
    """Is it "1. cat  6. dog", as a worksheet in two columns is copied?"""
    across = sum(bool(_NUMBER.search(" ".join(entry))) for entry in entries)
    return across > 0 and 3 * across >= 2 * len(entries)


def _parted(entries: list[_Entry], with_clues: bool, notes: list[Phrase]) -> Iterator[_Entry]:
    """Splits the lines whose separator is not the one that the rest of the list uses."""
    for word, clue in entries:
        parts = [part.strip() for part in _TIGHT_CLUE.split(word, maxsplit=1)]
        if with_clues and not clue and len(parts) == 2 and all(parts):
            yield _Entry(*parts)
        elif not clue and len(items := _NEXT_WORD.split(word)) > 1:
            notes.append(Phrase("“%(text)s” was read as several words.", text=word[:60]))
            yield from (_Entry(item.strip()) for item in items if item.strip())
        elif (shorter := _AND.sub("", word)) != word and word == entries[-1].word:
            notes.append(Phrase("“%(text)s” was read as “%(word)s”.", text=word, word=shorter))
            yield _Entry(shorter, clue)
        elif word:
            yield _Entry(word, clue)


def _without_repeats(
    entries: Iterable[_Entry], notes: list[Phrase]
) -> tuple[tuple[str, ...], dict[str, str]]:
    firsts: dict[str, str] = {}
    clues: dict[str, list[str]] = {}
    repeats: dict[str, Phrase] = {}
    for word, clue in entries:
        letters = grid_letters(word) or word
        if letters in firsts:
            repeats[word] = _repeat(word, firsts[letters])
        own = clues.setdefault(firsts.setdefault(letters, word), [])
        if clue and clue not in own:
            own.append(clue)
    notes += repeats.values()
    notes += [
        Phrase("“%(word)s” has several clues, which were joined.", word=word)
        for word, own in clues.items()
        if len(own) > 1
    ]
    return tuple(firsts.values()), {word: " / ".join(own) for word, own in clues.items() if own}


def _repeat(word: str, first: str) -> Phrase:
    if word.lower() == first.lower():
        return Phrase("“%(word)s” is repeated in the list. It is used once.", word=word)
    return Phrase(
        "“%(word)s” was left out: in a grid it has the same letters as “%(first)s”.",
        word=word,
        first=first,
    )
