"""Finds the asker's room and seat, for the views that only a player or a host may use."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.players import current_player
from puzzles.rooms import matches, rooms, seats
from puzzles.rooms.models import Room, Seat
from wordgames.web.errors import Refused


def seated(request: HttpRequest, code: str) -> tuple[Room, Seat]:
    """Answers an outsider alike whether or not there is such a room, so it needs no rate limit."""
    room = rooms.with_code(code)
    seat = room and seats.seat_of(room, current_player(request))
    if not (room and seat) or seat.gone:
        raise matches.not_in_it()
    if room.closed:
        raise rooms.ended()
    return room, seat


def hosting(request: HttpRequest, code: str) -> tuple[Room, Seat]:
    """The host may always act, since to do so is to be back."""
    room, seat = seated(request, code)
    if not seat.is_host and seats.acting_host(room, list(room.seats.all())) != seat:
        raise Refused(403, _("Only the host can do that."))
    return room, seat
