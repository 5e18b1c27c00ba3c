"""Reads a file or pasted text as lines of cells, for a list that is not one of words."""

from wordgames.lexicon.tables import reading
from wordgames.lexicon.tables.delimited import split_text
from wordgames.lexicon.tables.table import Limits, Line
from wordgames.lexicon.tables.workbooks import split_workbook


def read_lines(source: bytes | str, limits: Limits) -> tuple[list[Line], str | None]:
    """Returns the lines and their delimiter, which a spreadsheet lacks, or raises `BadTable`."""
    limits.check_size(len(source if isinstance(source, bytes) else source.encode(errors="replace")))
    if isinstance(source, bytes) and source.startswith(b"PK\x03\x04"):
        return split_workbook(source, limits)[0], None
    return split_text(reading._text(source), limits)
