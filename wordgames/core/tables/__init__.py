"""Lists as people type, paste and save them. docs/importing.md says how they are understood."""

from wordgames.core.tables.cells import unmarked
from wordgames.core.tables.reading import read_table
from wordgames.core.tables.table import BadTable, Column, Limits, Row, Table
from wordgames.core.tables.writing import write_csv, write_xlsx

__all__ = [
    "BadTable",
    "Column",
    "Limits",
    "Row",
    "Table",
    "read_table",
    "unmarked",
    "write_csv",
    "write_xlsx",
]
