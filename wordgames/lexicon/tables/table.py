"""The table reader's types: the columns and limits that it is given, and the rows that it gives."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.core.phrases import Complaint, Grouped, Phrase
from wordgames.core.sizes import MB, size_text

MOST_TITLE_ROWS = 12


class BadTable(Complaint):
    """The list can't be read at all. The message is for whoever sent it."""


@dataclass(frozen=True)
class Limits:
    size: int = 5 * MB  # bytes
    rows: int = 200_000

    def check_size(self, size: int) -> None:
        if size > self.size:
            raise BadTable(
                "That list is too big. The limit is %(size)s.", size=size_text(self.size)
            )

    def check_unpacked(self, size: int, most: int | None = None) -> None:
        if size > (most or self.size):
            raise BadTable(
                "That spreadsheet, unpacked, is too big. The limit is %(size)s.",
                size=size_text(self.size),
            )

    def check_rows(self, rows: int, with_titles: bool = False) -> None:
        if rows > self.rows + (MOST_TITLE_ROWS if with_titles else 0):
            raise BadTable(
                "That list is too long. The limit is %(rows)s rows.", rows=Grouped(self.rows)
            )


@dataclass(frozen=True, eq=False)
class Column:
    """A column to look for. A list with no header has the first, and perhaps the second."""

    name: str
    aliases: Collection[str] = ()  # other headers that mean the same
    choices: Collection[str] = ()  # all that it may hold, in lower case, if that is known
    prose: bool = False  # Commas in it may have been left unquoted.
    required: bool = False  # As a second column: "a, b" is then never two entries.
    everywhere: bool = False  # As the first column: with no header, every cell is an entry.
    # As the first column: its name, written like the entries under it, is one of them.
    name_is_entry: bool = False


class Line(NamedTuple):
    """A row as the file has it."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


class Row(NamedTuple):
    number: int  # the line or spreadsheet row, from 1. Entries of one line share it.
    cells: dict[str, str]  # by column name, for each of the table's columns
    overflows: bool = False  # It has more cells than the header, so they may have shifted.
    spare: Sequence[str] = ()  # the cells that no column took


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]  # those of the caller's that the list has
    rows: list[Row]
    phrases: list[Phrase]  # what was left out or guessed, to be shown to whoever sent it
    title: str = ""  # the first line or label that was left out from above the entries
    # Of text with no header of several columns. It is empty for "word - clue".
    separator: str | None = None
    left_out: Sequence[Line] = ()  # titles, headers and comments
    doubtful: bool = False  # Columns were left out, and nothing said what they hold.

    @property
    def notes(self) -> list[str]:
        """The phrases, in English."""
        return [str(phrase) for phrase in self.phrases]
