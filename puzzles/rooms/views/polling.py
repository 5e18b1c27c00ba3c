"""Answers a page that asks, every second, whether its room has changed."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guest_cookie import browser_of
from accounts.models import Player
from accounts.players import current_player
from accounts.quick_lane import quick
from puzzles.rooms import class_rooms, live, matches, rooms, seats
from puzzles.rooms.models import Go, Room, Seat
from puzzles.rooms.views import showing
from wordgames import sql
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now
from wordgames.web.requests import address_of

MOST_A_SECOND = 6  # for a seat, which may have a few tabs
MOST_WATCHED = 60  # a second, by all without a seat at one address
_SEATS = Seat._meta.db_table
# The database compares the times, which would be slow to read.
_STATE = f"""
    SELECT room.id, room.version,
        coalesce(starts_at <= %(now)s, FALSE), coalesce(ends_at <= %(now)s, FALSE),
        seat.id, seat.away, seat.seen_at < %(noted)s, EXISTS (
            SELECT 1 FROM {_SEATS} other
            WHERE other.room_id = room.id AND other.seen_at < %(away)s
                AND NOT (other.away OR other.gone)
        )
    FROM {Room._meta.db_table} room
    LEFT JOIN {_SEATS} seat ON seat.room_id = room.id AND NOT seat.gone
        AND seat.player_id = (SELECT id FROM {Player._meta.db_table} WHERE {{column}} = %(who)s)
    WHERE room.code = %(code)s AND room.secret = %(secret)s
"""


@quick
@require_safe
def news(request: HttpRequest, code: str) -> HttpResponse:
    """Gives an empty 204 if the page's `stamp` is still the room's, in one query."""
    now, user = timezone.now(), request.user
    column, who = (
        ("user_id", user.pk) if user.is_authenticated else ("browser", browser_of(request))
    )
    times = {"now": now, "noted": now - seats.NOTED_EVERY, "away": now - seats.AWAY_AFTER}
    asked = {"code": code, "secret": request.GET.get("key", ""), "who": who}
    found = sql.named(
        _STATE.format(column=column), asked | {name: sql.moment(at) for name, at in times.items()}
    )
    if not found:
        raise rooms.unknown()
    room_id, version, begun, over, seat_id, is_away, is_due, any_quiet = found[0]
    _pace(int(now.timestamp()), room_id, seat_id, request)
    if is_due:
        seats.note_seen(seat_id)
    if is_away or any_quiet:
        seats.note_presence(room_id, seat_id)
    if request.GET.get("stamp") == showing.stamp(version, begun, over):
        return HttpResponse(status=204)
    return _changed(request, code, seat_id)


def _changed(request: HttpRequest, code: str, seat_id: int | None) -> HttpResponse:
    room, view = rooms.with_code(code), request.GET.get("view")
    if not room or room.closed or (view != showing.SCREEN and not seat_id):
        return HttpResponse(headers={"HX-Refresh": "true"})  # The page will say why.
    if room.school_class_id and not seat_id:
        class_rooms.check_belongs(room, current_player(request))
    with rooms.in_its_mode(room):
        if view == showing.LINE:
            return _line(request, room, Seat(pk=seat_id))  # It needs no more of the seat.
        seat = seats.seat_of(room, current_player(request)) if seat_id else None
        view = showing.SCREEN if view == showing.SCREEN else showing.PAGE
        return render(request, f"puzzles/rooms/_{view}.html", showing.context(room, seat, view))


def _line(request: HttpRequest, room: Room, seat: Seat) -> HttpResponse:
    line, is_same = showing.line(room, seat), request.GET.get("turn") == str(room.turn)
    if not (live.of(room).shared and is_same and (go := matches.go_of(room, seat))):
        return HttpResponse(line)
    board = _SharedBoard(room.secret, room.version, get_language(), hidden_now(), room, go)
    return HttpResponse(line + _news_of(board))


@dataclass(frozen=True)
class _SharedBoard:
    """Equal for all the players to whom a shared board looks the same."""

    secret: str
    version: int
    language: str
    hidden: frozenset[str]
    room: Room = field(compare=False)
    go: Go = field(compare=False)


@lru_cache(maxsize=64)
def _news_of(board: _SharedBoard) -> str:
    """Everyone in the room asks for it after each find, so a worker draws it once."""
    game = live.of(board.room)
    context = game.board_context(board.room, board.go)
    return render_to_string(f"{game.templates}/_news.html", context)


def _pace(second: int, room_id: int, seat_id: int | None, request: HttpRequest) -> None:
    """Counts in this worker's memory, since a count in the database would cost more than a poll."""
    who, asked = (room_id, seat_id or address_of(request)), _asked_in(second)
    asked[who] += 1
    if asked[who] > (MOST_A_SECOND if seat_id else MOST_WATCHED):
        raise Refused(429, _("Ask a room for news about once a second."), {"Retry-After": "1"})


@lru_cache(maxsize=2)
def _asked_in(second: int) -> Counter[tuple[int, int | str]]:
    return Counter()
