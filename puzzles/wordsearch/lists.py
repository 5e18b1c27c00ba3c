"""A word list as a teacher pastes or uploads it, and as a text box gives it back."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from puzzles.engine.wordsearch.alphabet import grid_letters
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.sizes import KB
from wordgames.core.tables import Column, Limits, Row, Table, read_table, write_csv

# Well over a puzzle's limit, so that a long list is read and can be cut down in the text box.
LIMITS = Limits(size=256 * KB, rows=500)
_WORD = Column("word", aliases=["term", "answer", "palabra", "término", "respuesta"])
_CLUE = Column(
    "clue",
    aliases=["definition", "meaning", "hint", "question", "pista", "definición", "significado"],
    prose=True,
)
_NUMBER = re.compile(r"(?:^|\s)(\d{1,3})[.)]\s+(?=\w)")
# A clue with no space on one side of its mark. "10:30" and "T-shirt" are words.
_TIGHT_CLUE = re.compile(
    r"^(?!sep=)([^\n\t,;|:=\"–-]*[^\W\d])(?::(?=\w)|=|[-–] | [-–](?=\w))(?=.*\w)",
    re.MULTILINE | re.IGNORECASE,
)
_NEXT_WORD = re.compile(r"[,;]\s*(?=[^\d\s])")
_LAST_OF_SENTENCE = re.compile(r"(?:(?:and|y|&) )?([^.]+)\.?")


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
    table = _table(source, with_clues)
    entries = [_entry(row) for row in table.rows]
    notes = list(table.phrases)
    if table.separator is not None:
        entries = list(_parted(entries, notes))
    if table.separator == "," and not entries[-1].clue:
        entries[-1] = _Entry(_last_word(entries[-1].word, notes))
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


def _table(source: bytes | str, with_clues: bool) -> Table:
    def read(*columns: Column) -> Table:
        return read_table(source, columns, LIMITS, prepare=_regular)

    if with_clues:
        table = read(_WORD, _CLUE)
        if table.separator == "":  # Even alone, "cat: pet" is not two words.
            return read(_WORD, replace(_CLUE, required=True))
        # Commas on one line, or on a few lines of many, part words and not clues.
        clued = sum(bool(row.cells.get("clue")) for row in table.rows)
        if table.separator not in (",", ";") or clued > max(1, len(table.rows) / 2):
            return table
    return read(replace(_WORD, everywhere=True))


def _regular(text: str) -> str:
    return _TIGHT_CLUE.sub(r"\1: ", _one_number_a_line(text))


def _one_number_a_line(text: str) -> str:
    """Undoes "1. cat  6. dog", as a worksheet in columns is copied."""
    lines = [_NUMBER.split(line.strip()) for line in text.split("\n")]
    numbered = [parts for parts in lines if not parts[0] and parts[1:]]
    items = sorted(
        (int(number), item)
        for parts in numbered
        for number, item in zip(parts[1::2], parts[2::2], strict=True)
    )
    # Unless the numbers run on, those inside a line belong to clues.
    if len(items) == len(numbered) or any(b[0] != a[0] + 1 for a, b in pairwise(items)):
        return text
    others = [line for line in text.split("\n") if not _NUMBER.match(line.strip())]
    return "\n".join([*others, *(f"{number}. {item.strip(' ,;')}" for number, item in items)])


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


def _parted(entries: list[_Entry], notes: list[Phrase]) -> Iterator[_Entry]:
    """Splits a line of several words in a list that has another separator."""
    for word, clue in entries:
        if not clue and len(items := _NEXT_WORD.split(word)) > 1:
            notes.append(Phrase("“%(text)s” was read as several words.", text=word[:60]))
            yield from (_Entry(item.strip()) for item in items if item.strip())
        else:
            yield _Entry(word, clue)


def _last_word(text: str, notes: list[Phrase]) -> str:
    """The end of "cat, dog, and fox."."""
    found = _LAST_OF_SENTENCE.fullmatch(text)
    if not found or found[1] == text:
        return text
    notes.append(Phrase("“%(text)s” was read as “%(word)s”.", text=text, word=found[1]))
    return found[1]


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
