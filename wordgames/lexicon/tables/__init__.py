"""Lists as people type, paste and save them. docs/teachers.md says how they are understood."""

from wordgames.lexicon.tables.cells import unmarked
from wordgames.lexicon.tables.lines import read_lines
from wordgames.lexicon.tables.reading import read_table
from wordgames.lexicon.tables.table import BadTable, Column, Limits, Row, Table
from wordgames.lexicon.tables.writing import write_csv, write_xlsx

__all__ = [
    "BadTable",
    "Column",
    "Limits",
    "Row",
    "Table",
    "read_lines",
    "read_table",
    "unmarked",
    "write_csv",
    "write_xlsx",
]
