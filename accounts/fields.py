"""A model field for scores that outgrow 64 bits."""

from typing import TYPE_CHECKING, Any

from django.db import models

DIGITS = 60

if TYPE_CHECKING:
    _Field = models.Field[int, int]
else:
    _Field = models.Field


class ScoreField(_Field):
    """Stores a whole number as zero-padded text, which sorts and indexes rightly everywhere.

    SQLite would round a DecimalField to a float.
    """

    def db_type(self, connection: Any) -> str:
        return f"varchar({DIGITS})"

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> int | None:
        return self.to_python(value)

    def to_python(self, value: int | str | None) -> int | None:
        return None if value is None else int(value)

    def get_prep_value(self, value: int | str | None) -> str | None:
        if value is None:
            return None
        if not 0 <= int(value) < 10**DIGITS:
            raise ValueError(f"A score must be 0 or more and have at most {DIGITS} digits.")
        return f"{int(value):0{DIGITS}}"
