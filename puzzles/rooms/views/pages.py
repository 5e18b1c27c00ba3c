"""A room's page, with its door for a newcomer, and its big screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.groups import names
from accounts.models.groups import LONGEST_NICKNAME
from accounts.players import current_player, ensure_player
from puzzles.rooms import class_rooms, live, rooms, seats
from puzzles.rooms.models import Room, Seat
from puzzles.rooms.views import showing
from puzzles.rooms.views.opening import LONGEST_KEPT, usual_nickname
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        found, seat = _room_and_seat(request, code)
        if code != found.code and request.method != "POST":
            return redirect("room", found.code)
        if not seat or seat.gone:
            return _door(request, found, seat)
    except Refused as refusal:
        return _turned_away(request, refusal)
    if request.method == "POST":
        return redirect("room", found.code)
    with rooms.in_its_mode(found):
        context = showing.context(found, seat, showing.PAGE)
        return render(request, f"{live.of(found).templates}/page.html", context)


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    try:
        found, seat = _room_and_seat(request, code)
    except Refused as refusal:
        return _turned_away(request, refusal)
    with rooms.in_its_mode(found):
        context = showing.context(found, seat, showing.SCREEN)
        return render(request, "puzzles/rooms/screen.html", context)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    found = rooms.with_code(code)
    if found and (seat := seats.seat_of(found, current_player(request))):
        seats.leave(found.pk, seat.pk)
    return redirect("home")


def _room_and_seat(request: HttpRequest, code: str) -> tuple[Room, Seat | None]:
    player = current_player(request)
    found = rooms.find(code, address_of(request), player)
    class_rooms.check_belongs(found, player)
    return found, seats.seat_of(found, player)


def _door(request: HttpRequest, found: Room, seat: Seat | None) -> HttpResponse:
    """Asks for a nickname. Only the POST joins."""
    seats.check_open_to(found, seat)
    if found.school_class_id:  # They have their names already.
        player = ensure_player(request)
        seats.join(found.pk, player, class_rooms.nickname_of(found, player))
        return redirect("room", found.code)
    template = "puzzles/rooms/door.html"
    context = {"game": live.of(found), "size": found.seats.filter(gone=False).count()}
    if request.method != "POST":
        nickname = seat.nickname if seat else usual_nickname(request)
        return render(request, template, context | {"nickname": nickname})
    typed = request.POST.get("nickname", "")
    try:
        nickname = names.checked(typed, LONGEST_NICKNAME)
        seats.join(found.pk, ensure_player(request), nickname)
    except Refused as refusal:
        mistake = {"nickname": typed[:LONGEST_KEPT], "errors": {"nickname": refusal.message}}
        return refusal.applied_to(render(request, template, context | mistake))
    return redirect("room", found.code)


def _turned_away(request: HttpRequest, refusal: Refused) -> HttpResponse:
    context = {"message": refusal.message}
    return refusal.applied_to(render(request, "puzzles/rooms/turned_away.html", context))
