"""How each kind of column is written in a backup, whichever database it came from."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db.models import Field


@dataclass(frozen=True)
class Kind:
    """A column type. `write` takes what either driver gives, and `read` gives what either takes."""

    written_as: type
    write: Callable[[Any], Any] | None = None
    read: Callable[[Any], Any] | None = None


def _moment(value: datetime) -> str:
    """A time in UTC, spelled as Django spells it for SQLite, which compares times as text."""
    return str(value.replace(tzinfo=None))


def _json(text: str) -> str:
    """JSON as ASCII text, so the order of keys survives. PostgreSQL leaves accents unescaped."""
    return text if text.isascii() else json.dumps(json.loads(text))


def _uuid(value: UUID | str) -> str:
    return UUID(str(value)).hex


def _digits(text: str) -> str:
    if not (text.isascii() and text.isdigit()):
        raise ValueError(text)
    return text


_WHOLE, _TEXT = Kind(int), Kind(str)
_BINARY = Kind(str, lambda raw: b64encode(raw).decode(), lambda t: b64decode(t, validate=True))
_SHORT_BINARY = replace(_BINARY)  # One with a `max_length` is not bulky, so its rows go in batches.
_KINDS = {
    "AutoField": _WHOLE,
    "BigAutoField": _WHOLE,
    "BigIntegerField": _WHOLE,
    "BinaryField": _BINARY,
    "BooleanField": Kind(bool),
    "CharField": _TEXT,
    "DateField": Kind(str, str, lambda text: str(date.fromisoformat(text))),
    "DateTimeField": Kind(str, _moment, lambda text: _moment(datetime.fromisoformat(text))),
    "IntegerField": _WHOLE,
    "JSONField": Kind(str, _json),
    "PositiveIntegerField": _WHOLE,
    "PositiveSmallIntegerField": _WHOLE,
    "ScoreField": Kind(str, read=_digits),
    "SlugField": _TEXT,
    "TextField": _TEXT,
    "UUIDField": Kind(str, _uuid, _uuid),
}


def kind_of(field: "Field[Any, Any]") -> Kind:
    target = getattr(field, "target_field", None)
    kind = kind_of(target) if target else _KINDS[field.get_internal_type()]
    return _SHORT_BINARY if kind is _BINARY and field.max_length else kind


def is_bulky(kind: Kind) -> bool:
    return kind is _BINARY
