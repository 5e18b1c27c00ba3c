"""Sends a player their board, and takes the moves of a game that has no address of its own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.players import ensure_player
from accounts.quick_lane import quick
from puzzles.rooms import live, matches, rooms
from puzzles.rooms.views import showing
from puzzles.rooms.views.access import seated
from wordgames.web import admission


@require_POST
def board(request: HttpRequest, code: str) -> HttpResponse:
    """No other reply holds a board, and this one only after the countdown."""
    seen, seat = seated(request, code)
    is_first = not matches.go_of(seen, seat)
    room, go = matches.deal(seen.pk, ensure_player(request))
    game = live.of(room)
    if is_first and go.result_id:
        admission.count_round(game.seconds)
    with rooms.in_its_mode(room):
        context = game.board_context(room, go)
        context |= {"line": showing.line(room, seat), "board": f"{game.templates}/_board.html"}
        context |= {"room": room, "may_end": game.ends_early and seat.is_host}
        return render(request, "puzzles/rooms/_play.html", context)


@quick
@require_POST
def move(request: HttpRequest, code: str) -> HttpResponse:
    room, seat = seated(request, code)
    if not (go := matches.go_of(room, seat)):
        raise matches.no_board()
    with rooms.in_its_mode(room):
        game = live.of(room)
        return render(request, f"{game.templates}/_reply.html", game.move(request.POST, room, go))
