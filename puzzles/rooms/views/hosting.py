"""The host's controls."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from accounts.rate_limits import Limit
from puzzles.rooms import matches, rooms, seats
from puzzles.rooms.models import Room, Seat
from puzzles.rooms.views.access import hosting
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of, wants_fragment

BOARDS = Limit("boards in rooms", 1000, 3600, gettext_noop("That is a lot of boards."))


@require_POST
def act(request: HttpRequest, code: str) -> HttpResponse:
    """Takes an `action`, and for some a number after a colon: the room's turn, or a seat."""
    room, seat = hosting(request, code)
    sent = re.fullmatch("([a-z]+)(?::([0-9]{1,9}))?", request.POST.get("action", ""))
    action, number = (sent[1], int(sent[2] or room.turn)) if sent else ("", 0)
    match action:
        case "start":
            BOARDS.spend(address_of(request))
            matches.start(room, number)
        case "end":
            matches.end_board(room.pk, number)
        case "lock" | "unlock":
            rooms.switch(room.pk, "locked", action == "lock")
        case "remove" if sent and sent[2]:
            _remove(room, seat, number)
        case "close":
            rooms.switch(room.pk, "closed", True)
            if not wants_fragment(request):
                return redirect("home")
        case _unknown:
            raise Refused(400, _("That is not one of the host’s controls."))
    if wants_fragment(request):
        return HttpResponse(status=204, headers={"HX-Trigger": "room-changed"})
    return redirect("room", room.code)


def _remove(room: Room, acting: Seat, seat_id: int) -> None:
    if seat_id == acting.pk or room.seats.filter(pk=seat_id, is_host=True).exists():
        raise Refused(403, _("The host can’t be removed."))
    seats.leave(room.pk, seat_id, removed=True)
