"""Reads pupils' names from a pasted list, or from a school system's export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.core.sizes import KB
from wordgames.core.text import unaccented
from wordgames.lexicon.tables import Limits, read_lines
from wordgames.lexicon.tables.cells import bare

LIMITS = Limits(size=256 * KB, rows=250)
MOST_COLUMNS = 40
_WHO = r"(?:(?:pupil|student|child|learner|legal|preferred)s? ?)*"
_WHOLE = re.compile(
    rf"{_WHO}(?:full ?|display ?)?(?:names?)?|(?:last|sur) ?(?:name)? first ?(?:name)?"
    "|alumn[oa]s?|estudiantes?|nombre completo|apellidos y nombre|nombre y apellidos"
)
_FIRST = re.compile(rf"{_WHO}(?:(?:first|given|fore|christian) ?names?|first|nombres?)")
_LAST = re.compile(rf"{_WHO}(?:(?:last|family|sur) ?names?|last|apellidos?)")
_TITLE = re.compile(r".*:|(?:class|year|grade|room|clase|curso|grado)\b.*", re.IGNORECASE)
_NUMBER = re.compile(r"^(?:\d{1,3}[.)]\s*|[-•*]\s+)(?=\D)")


class Entry(NamedTuple):
    name: str
    kept: bool  # or else it is a line that was left out, and may be put back


@dataclass(frozen=True)
class NameList:
    cells: list[list[str]]
    columns: tuple[int, ...]  # that make up a name, in its order
    entries: list[Entry]
    is_a_guess: bool

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.kept]


def read_names(source: bytes | str, columns: Sequence[int] = ()) -> NameList:
    """Reads the list, or raises `BadTable`. Given `columns`, it guesses none."""
    lines, delimiter = read_lines(source, LIMITS)
    cells = [[bare(cell) for cell in line.cells[:MOST_COLUMNS]] for line in lines]
    is_a_sentence = len(cells) == 1 and len(cells[0]) > 2 and all(map(_is_name, cells[0]))
    if is_a_sentence:
        cells = [[cell] for cell in cells[0]]
    header, named = _header(cells)
    body = cells[header + 1 :]
    if not named and delimiter == "," and all(_may_be_last_first(row) for row in body):
        cells = body = [[", ".join(row)] for row in cells]
    is_wide = any(len(row) > 1 for row in body)
    chosen = tuple(columns) or named or _likeliest(body)
    entries = [Entry(" ".join(filter(None, row)), False) for row in cells[: header + 1]]
    entries += [_entry(row, chosen, may_be_title=not place) for place, row in enumerate(body)]
    drops_any = not all(entry.kept for entry in entries[header + 1 :])
    return NameList(cells, chosen, entries, drops_any or is_a_sentence or (is_wide and not named))


def _header(cells: list[list[str]]) -> tuple[int, tuple[int, ...]]:
    """Finds the header among the first lines, and its columns of names. With none it is -1."""
    for place, row in enumerate(cells[:6]):
        titles = [" ".join(re.findall("[a-z]+", unaccented(cell).lower())) for cell in row]
        whole, first, last = (
            [
                at
                for at, title in enumerate(titles)
                if title and kind.fullmatch(title) and not re.search(r"\d", row[at])
            ][:1]
            for kind in (_WHOLE, _FIRST, _LAST)
        )
        if found := (first + last if first and last else whole or first or last):
            return place, tuple(found)
    return -1, ()


def _may_be_last_first(row: list[str]) -> bool:
    return len(row) == 1 or (len(row) == 2 and all(_is_name(_NUMBER.sub("", one)) for one in row))


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"\d|.@", cell)


def _likeliest(body: list[list[str]]) -> tuple[int, ...]:
    """A column of whole names, or else the first two whose names mostly differ, as no sex does."""
    width = max(map(len, body), default=1)
    names = [
        {row[at] for row in body if at < len(row) and _is_name(row[at])} for at in range(width)
    ]
    likely = [
        at for at in range(width) if 2 * len(names[at]) > len(body) and max(map(len, names[at])) > 1
    ]
    whole = [at for at in likely if 2 * sum(" " in name for name in names[at]) > len(names[at])]
    return tuple(whole[:1] or likely[:2] or [0])


def _entry(row: list[str], columns: tuple[int, ...], *, may_be_title: bool) -> Entry:
    text = _NUMBER.sub("", " ".join(row[at] for at in columns if at < len(row))).strip()
    is_title = may_be_title and _TITLE.fullmatch(text)
    if is_title or not any(map(str.isalpha, text)) or re.search(r"\w@\w", text):
        return Entry(text or " ".join(filter(None, row)), False)
    last, comma, first = text.partition(",")
    is_turned = comma and "," not in first and not text.startswith("=")
    return Entry(f"{first.strip()} {last.strip()}".strip() if is_turned else text, True)
