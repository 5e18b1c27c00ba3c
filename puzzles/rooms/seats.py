"""Who is in a room: joining, leaving, being away, and standing in for the host."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import results
from accounts.groups import names
from accounts.models import Player
from puzzles.rooms import rooms
from puzzles.rooms.models import Room, Seat
from wordgames import sql
from wordgames.web.errors import Refused

MOST = 40
MOST_STORED = 400  # with those who have left
COLOURS = 12
AWAY_AFTER = timedelta(seconds=30)
NOTED_EVERY = timedelta(seconds=4)  # A poll in between writes nothing.
_SEAT = f"""
    SELECT {sql.columns(Seat, "seat")} FROM {Seat._meta.db_table} seat
    WHERE room_id = %s AND player_id = %s
"""


def seat_of(room: Room, player: Player | None) -> Seat | None:
    """Returns the player's seat, even one that they have left."""
    found = sql.rows(_SEAT, room.pk, player.pk) if player else []
    return sql.take(Seat, list(found[0])) if found else None


def check_open_to(room: Room, seat: Seat | None) -> None:
    """Refuses a newcomer, or one who has left, if they may not come in."""
    if room.closed:
        raise rooms.ended()
    if seat and seat.removed:
        raise Refused(403, _("The host has removed you from this room."))
    if room.locked and not seat:
        raise Refused(403, _("That room is locked. Ask the host to unlock it."))
    is_host = seat and seat.is_host
    if not (is_host or room.school_class_id) and room.seats.filter(gone=False).count() >= MOST:
        raise Refused(403, _("That room is full. It holds %(most)s players.") % {"most": MOST})
    if not seat and room.seats.count() >= MOST_STORED:
        raise Refused(403, _("Too many have come and gone in that room. Open a new one."))


@transaction.atomic
def join(room_id: int, player: Player, nickname: str, *, is_host: bool = False) -> None:
    """Seats the player. One who has a seat, or had one, gets that."""
    results.lock_player(player)
    with rooms.locked(room_id) as room:
        seat = seat_of(room, player)
        if seat and not seat.gone:
            return
        check_open_to(room, seat)
        key = str(player.pk) if room.school_class_id else names.key_of(nickname)
        if room.seats.filter(nickname_key=key).exclude(player=player).exists():
            raise Refused(409, _("Someone in this room has that nickname. Choose another."))
        colour = room.seats.count() % COLOURS
        seat = seat or Seat(room=room, player=player, colour=colour, is_host=is_host)
        seat.may_stand_in = not player.is_pupil
        seat.nickname, seat.nickname_key, seat.gone, seat.away = nickname, key, False, False
        seat.seen_at = timezone.now()
        seat.save()
        rooms.save(room)


def leave(room_id: int, seat_id: int, *, removed: bool = False) -> None:
    with rooms.locked(room_id) as room:
        if room.seats.filter(pk=seat_id, removed=False).update(gone=True, removed=removed):
            rooms.save(room)


def note_seen(seat_id: int) -> None:
    sql.update(Seat(pk=seat_id, seen_at=timezone.now()), "seen_at")


def note_presence(room_id: int, seat_id: int | None) -> None:
    """Marks this seat as back, and as away those whose pages have not been in view."""
    now = timezone.now()
    with rooms.locked(room_id) as room:
        back = room.seats.filter(pk=seat_id or 0, away=True).update(away=False, seen_at=now)
        quiet = room.seats.filter(away=False, gone=False, seen_at__lt=now - AWAY_AFTER)
        if back + quiet.update(away=True):
            rooms.save(room)


def acting_host(room: Room, seats: Sequence[Seat]) -> Seat | None:
    """Returns the host, or whoever joined next if the host has left, or is away once play began."""
    here = sorted((seat for seat in seats if not seat.gone), key=lambda seat: seat.pk)
    host = next((seat for seat in here if seat.is_host), None)
    if host and not (host.away and room.turn):
        return host
    return next((seat for seat in here if seat.may_stand_in and not seat.away), host)
