"""The registry of features that keep rows of their own for a player, outside any result.

Login, the export, deletion, housekeeping and "I have a code" loop over them, and import none.
An app registers one from its `feature.py`.
"""

from typing import Any

from accounts.models import Player, User

_registered: list["Feature"] = []


class Feature:
    code_length = 0  # of the codes that it gives out, which no other feature's have
    admits = False  # whether such a code is a way into a private site

    def address_for(self, code: str, visitor: str) -> str:
        """Returns where one of its codes leads, or raises `Refused`."""
        raise NotImplementedError

    def export(self, user: User) -> dict[str, Any]:
        """Returns its parts of an account's export."""
        return {}

    def merge(self, guest: Player, into: Player) -> None:
        """Gives a player what their browser had as a guest. Both are locked."""

    def forget(self, player: Player) -> None:
        """Is told just before a player is deleted, and with them all rows that point at them."""

    def prune(self) -> None:
        """Deletes what has expired, hourly."""


def register(feature: Feature) -> None:
    _registered.append(feature)


def registered() -> list[Feature]:
    return list(_registered)


def with_codes_like(code: str) -> Feature | None:
    return next((one for one in _registered if code and one.code_length == len(code)), None)
