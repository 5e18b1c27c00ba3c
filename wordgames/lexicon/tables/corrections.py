"""Turns a table that was read into one to be checked, and the checked one back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from wordgames.lexicon.tables.checking import MOST_COLUMNS, CheckRow, CheckTable
from wordgames.lexicon.tables.table import BadTable, Column, Line, Row, Table


def to_check(
    rows: Iterable[Row], left_out: Iterable[Line], roles: Sequence[str], choices: Mapping[str, Any]
) -> CheckTable:
    """The rows under these roles, then their spare cells, with the lines left out in place."""
    numbered = [
        (row.number, CheckRow([*(row.cells.get(role, "") for role in roles), *row.spare]))
        for row in rows
    ]
    width = max([len(roles), *(len(row.cells) for _, row in numbered)])
    for number, cells in left_out:
        at = next((at for at, one in enumerate(numbered) if one[0] >= number), len(numbered))
        numbered.insert(at, (number, CheckRow(cells, used=False)))
        width = max(width, len(cells))
    width = min(width, MOST_COLUMNS)
    padded = [CheckRow([*cells, *[""] * width][:width], used) for _, (cells, used) in numbered]
    return CheckTable(padded, [*roles, *[""] * width][:width], choices)


def corrected(checked: CheckTable, columns: Sequence[Column]) -> Table:
    """The checked table's ticked rows, numbered as it shows them. Raises `BadTable`."""
    names = tuple(column.name for column in columns if column.name in checked.roles)
    if checked.roles.count(columns[0].name) != 1:
        raise BadTable("Choose one column for the %(column)s.", column=columns[0].name)
    rows = [
        Row(number, {name: " ".join(checked.cells(row, name)) for name in names})
        for number, row in enumerate(checked.rows, 1)
        if row.used
    ]
    return Table(names, [row for row in rows if any(row.cells.values())], [])
