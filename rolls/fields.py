"""A roll's cards, stored by number in a fraction of the room, and read back as they were given.

Whatever can't be numbered is stored as plain JSON, as older rolls are.
"""

from typing import Any

from django.db import models

from rolls.card_numbers import KEYS, NUMBERS

_PARTS = {"name", "multiplier", "lit", "names", "note", "key"}


class KeysField(models.JSONField):
    """A list of cards' keys. In their numbers' order, it is stored as a bit for each, in hex."""

    def get_prep_value(self, value: Any) -> Any:
        if isinstance(value, list):
            bits = f"{sum(1 << NUMBERS[key] for key in NUMBERS.keys() & value):x}"
            value = {"bits": bits} if _keys_in(bits) == value else value
        return super().get_prep_value(value)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        return _keys_in(stored["bits"]) if isinstance(stored, dict) else stored


class HitsField(models.JSONField):
    """A list of hits. Each is stored as [card, multiplier, lit places as bits, names, note]."""

    def get_prep_value(self, value: Any) -> Any:
        return super().get_prep_value([*map(_packed, value)] if isinstance(value, list) else value)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        return [*map(_unpacked, stored)] if isinstance(stored, list) else stored


def _places_in(bits: int) -> list[int]:
    return [place for place in range(bits.bit_length()) if bits >> place & 1]


def _keys_in(bits: str) -> list[str]:
    return [KEYS[number] for number in _places_in(int(bits, 16))]


def _packed(hit: Any) -> Any:
    if not (isinstance(hit, dict) and hit.keys() == _PARTS and hit["key"] in NUMBERS):
        return hit
    lit = sum(1 << place for place in hit["lit"])
    if hit["name"] != hit["key"] or _places_in(lit) != list(hit["lit"]):
        return hit
    return [NUMBERS[hit["key"]], hit["multiplier"], lit, hit["names"], hit["note"]]


def _unpacked(stored: Any) -> Any:
    if not isinstance(stored, list):
        return stored
    number, multiplier, lit, names, note = stored
    return {
        "name": KEYS[number],
        "multiplier": multiplier,
        "lit": _places_in(lit),
        "names": names,
        "note": note,
        "key": KEYS[number],
    }
