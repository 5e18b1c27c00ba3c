"""A word list as a teacher pastes or uploads it."""

from dataclasses import dataclass

from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.sizes import KB
from wordgames.core.tables import BadTable, Column, Limits, read_table

LIMITS = Limits(size=256 * KB, rows=500)
_COLUMNS = (Column("word"), Column("clue", aliases=["definition"], prose=True))


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as typed, in their order, with no exact repeats
    clues: dict[str, str]  # by word, for those that have one
    notes: list[Phrase]  # what was left out or guessed


def read_list(source: bytes | str) -> WordList:
    """The list in a file or a text box, or a `Complaint`."""
    try:
        table = read_table(source, _COLUMNS, LIMITS)
    except BadTable as error:
        raise Complaint(str(error)) from error
    clues = {row.cells["word"]: row.cells.get("clue", "") for row in table.rows}
    notes = [Phrase(note) for note in table.notes]
    return WordList(tuple(clues), {word: clue for word, clue in clues.items() if clue}, notes)
