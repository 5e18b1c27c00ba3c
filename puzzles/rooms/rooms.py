"""Opens, finds, locks and changes rooms."""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.groups import invitations
from accounts.models import Group, Player
from puzzles.rooms.models import CODE_LENGTH, Room
from wordgames import sql
from wordgames.web import family_mode
from wordgames.web.errors import Refused

KEPT = timedelta(days=1)  # after its last change
_ROOMS = Room._meta.db_table
_ROOM = f"SELECT {sql.columns(Room, 'room')} FROM {_ROOMS} room"


def in_use() -> QuerySet[Room]:
    return Room.objects.filter(active_at__gt=timezone.now() - KEPT)


def create(group: Group | None, **fields: Any) -> Room:
    code = invitations.unused_code(Room.objects.all(), CODE_LENGTH)
    return Room.objects.create(code=code, secret=secrets.token_hex(8), group=group, **fields)


def with_code(code: str) -> Room | None:
    if len(code) != CODE_LENGTH:
        return None
    since = sql.moment(timezone.now() - KEPT)
    found = sql.rows(f"{_ROOM} WHERE code = %s AND active_at > %s", code, since)
    return sql.take(Room, list(found[0])) if found else None


def find(typed: str, visitor: str, player: Player | None = None) -> Room:
    """Finds a typed code's room. Wrong codes are limited, but never against one who has a seat."""
    room = with_code(invitations.tidied(typed))
    if not (room and player and room.seats.filter(player=player).exists()):
        invitations.WRONG_CODES.spend(visitor)
        if not room:
            raise unknown()
        invitations.WRONG_CODES.refund(visitor)
    if room.closed:
        raise ended()
    return room


def unknown() -> Refused:
    return Refused(404, _("There is no room with that code. Check it, or ask the host."))


def ended() -> Refused:
    return Refused(410, _("That room has ended. Ask the host to open a new one."))


@contextmanager
def locked(room_id: int) -> Iterator[Room]:
    """Gives the room as it is now, in a transaction. Lock a player first, and a go afterwards."""
    lock = " FOR NO KEY UPDATE" * (connection.vendor == "postgresql")
    with transaction.atomic():
        if not (found := sql.rows(f"{_ROOM} WHERE id = %s{lock}", room_id)):
            raise unknown()
        yield sql.take(Room, list(found[0]))


def save(room: Room, *fields: str) -> None:
    """Stores a locked room's fields, and so that every page will hear of a change."""
    room.version, room.active_at = room.version + 1, timezone.now()
    sql.update(room, "version", "active_at", *fields)


def switch(room_id: int, field: str, value: bool) -> None:
    with locked(room_id) as room:
        setattr(room, field, value)
        save(room, field)


def in_its_mode(room: Room) -> AbstractContextManager[None]:
    return family_mode.on_if(lambda: room.family_mode)
