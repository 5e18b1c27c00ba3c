"""A list as it was read, for its sender to correct. `_check_table.html` shows it in a form."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

MOST_COLUMNS = 12
_MOST_FIELDS = 800  # Django refuses a form of over 1,000.


class CheckRow(NamedTuple):
    cells: Sequence[str]
    used: bool = True  # A line that was left out has an empty tick box, which restores it.


@dataclass(frozen=True)
class CheckTable:
    rows: Sequence[CheckRow]
    roles: Sequence[str]  # what each column holds: a key of `choices`, or "" if it is left out
    choices: Mapping[str, Any]  # each role's label, already translated

    @classmethod
    def posted(cls, data: Mapping[str, Any], choices: Mapping[str, Any]) -> Self | None:
        """The table as its form sent it back, or None if the form had none."""
        roles: list[str] = []
        while len(roles) < MOST_COLUMNS and (name := f"role-{len(roles)}") in data:
            roles.append(data[name] if data[name] in choices else "")
        rows: list[CheckRow] = []
        while f"cell-{len(rows)}-0" in data:
            cells = [_line(data.get(f"cell-{len(rows)}-{at}", "")) for at in range(len(roles))]
            rows.append(CheckRow(cells, f"use-{len(rows)}" in data))
        return cls(rows + _carried(data.get("more-rows", "")), roles, choices) if roles else None

    def records(self) -> list[dict[str, str]]:
        """Each ticked row that holds anything, by role. Columns of one role are joined."""
        found = (
            {role: " ".join(self.cells(row, role)) for role in self.roles if role}
            for row in self.rows
            if row.used
        )
        return [record for record in found if any(record.values())]

    def cells(self, row: CheckRow, role: str) -> list[str]:
        """The row's filled cells in the columns of this role."""
        pairs = zip(self.roles, row.cells, strict=False)
        return [cell for own, cell in pairs if own == role and cell]

    @property
    def shown(self) -> Iterator[CheckRow]:
        """The rows that get fields, each as wide as the table."""
        width = len(self.roles)
        for cells, used in self.rows[: self._most_shown]:
            yield CheckRow([*cells, *[""] * width][:width], used)

    @property
    def unshown(self) -> Sequence[CheckRow]:
        return self.rows[self._most_shown :]

    @property
    def carried(self) -> str:
        """The rows that are not shown, for one hidden field."""
        return json.dumps(self.unshown, ensure_ascii=False)

    @property
    def _most_shown(self) -> int:
        return _MOST_FIELDS // (len(self.roles) + 1)


def _carried(text: str) -> list[CheckRow]:
    try:
        return [CheckRow(list(map(_line, cells)), bool(used)) for cells, used in json.loads(text)]
    except (ValueError, TypeError, RecursionError):
        return []


def _line(cell: object) -> str:
    return " ".join(str(cell).encode(errors="replace").decode().replace("\0", "").split())
