"""The views of a round of any board: its page, its moves and its result."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import current_player, guest_of
from accounts.quick_lane import quick
from puzzles.rooms import matches
from puzzles.wordfren import packing, races, rounds
from puzzles.wordfren.engine.board import TILES
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.moves import Sent, play
from puzzles.wordfren.views import stage
from puzzles.wordfren.views.stage import finished
from puzzles.wordfren.views.starting import admitted_player
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now
from wordgames.web.phrases import translated
from wordgames.web.requests import address_of, wants_fragment

T = TypeVar("T")
# Fields with no form around them, since a form copies each one for every request.
_FIELDS = {
    "number": forms.IntegerField(min_value=1, max_value=9999),
    "ms": forms.IntegerField(min_value=-(10**12), max_value=10**12, required=False),
    "tiles": forms.RegexField(
        rf"^[0-9]{{1,4}}(,[0-9]{{1,4}}){{0,{TILES - 1}}}\Z",
        required=False,
        error_messages={"invalid": gettext_lazy("Give up to 64 tile ids, with commas between.")},
    ),
    "word": forms.CharField(max_length=TILES, required=False),
}


@require_safe
def round_page(request: HttpRequest, round_id: UUID) -> HttpResponse:
    return show(request, own_round(request, round_id))


@require_POST
def again(request: HttpRequest, round_id: UUID) -> HttpResponse:
    """Plays a round's board again. A race is run again, for as long as its ghost can be raced."""
    round_ = own_round(request, round_id)
    if round_.puzzle.mode == Mode.ROOM:
        raise Refused(403, _("A room’s board is played once. Ask the host for a rematch."))
    player = admitted_player(request, round_.puzzle)
    if ghost := round_.ghost_id and races.ghost_of(round_.ghost_id, player, hidden_now()):
        return start_response(request, races.start(player, ghost.round))
    return start_response(request, rounds.start(player, round_.puzzle))


@require_POST
def end(request: HttpRequest, round_id: UUID) -> HttpResponse:
    round_ = own_round(request, round_id)
    if round_.clock_ms is not None:
        raise Refused(400, _("That round has a clock, and ends when it runs out."))
    rounds.end(round_)
    return redirect("wordfren-round", round_.pk)


@quick
@require_POST
def move(request: HttpRequest, round_id: UUID) -> HttpResponse:
    sent = read_move(request.POST, address_of(request))
    arrival = timezone.now()  # Before any wait for the database, which is not the player's fault.
    blocked = hidden_now()
    round_, outcome, before = _as_its_player(
        request, lambda player: play(player, round_id, sent, arrival, blocked)
    )
    if not wants_fragment(request):
        if not outcome:
            messages.info(request, _("That page was out of date. Here is the board as it is now."))
        elif outcome.refusal and round_.result.finished:
            reason = translated(outcome.refusal.phrase)
            messages.info(request, _("That word didn’t count. %(reason)s") % {"reason": reason})
        return redirect("wordfren-round", round_.pk)
    context = stage.playing(round_, outcome, blocked, before if "changes" in request.POST else None)
    response = HttpResponse(context["state_markup"])
    response["Move-Next"] = round_.next_number
    if outcome:
        response["Move-Answered"] = sent.number
    return response


def _as_its_player(request: HttpRequest, act: Callable[[Player | None], T]) -> T:
    """Calls `act` as the player, then as the guest, who keeps a round if the account has one."""
    for find_player in (current_player, guest_of):
        with suppress(Round.DoesNotExist):
            return act(find_player(request))
    raise Refused(404, _("That round is someone else’s, or there is no such round."))


def own_round(request: HttpRequest, round_id: UUID) -> Round:
    return _as_its_player(request, lambda player: rounds.held(player, round_id))


def start_response(request: HttpRequest, round_: Round) -> HttpResponse:
    """Answers a Start button, whose form targets #main."""
    if not wants_fragment(request):
        return redirect("wordfren-round", round_.pk)
    # A fragment, so that the clock doesn't run through a redirect and a page load.
    context = stage.playing(round_, None, hidden_now()) | {"with_messages": True}
    return render(request, "puzzles/wordfren/_stage.html", context)


def show(request: HttpRequest, round_: Round) -> HttpResponse:
    if round_.puzzle.mode == Mode.ROOM and (room := matches.room_of_result(round_.result_id)):
        packing.pack(round_)
        return redirect("room", room.code)
    if round_.result.finished:
        packing.pack(round_)
        if work_id := round_.puzzle.work_id:
            return redirect("work", work_id)
        context = finished(round_, hidden_now())
        return render(request, "puzzles/wordfren/result.html", context)
    played = round_.played()
    outcome = Outcome.from_json(played[-1].outcome) if played else None
    context = stage.playing(round_, outcome, hidden_now())
    response = render(request, "puzzles/wordfren/round.html", context)
    response["Cache-Control"] = "no-store"  # Back must not bring an old clock.
    return response


def read_move(data: QueryDict, address: str = "") -> Sent:
    """Reads a posted move. What is malformed stops here; what is illegal is the referee's."""
    values = {}
    for name, field in _FIELDS.items():
        try:
            values[name] = field.clean(data.get(name))
        except ValidationError as error:
            message = _("That move’s “%(field)s” could not be read. %(fault)s")
            raise Refused(400, message % {"field": name, "fault": error.messages[0]}) from None
    tiles = tuple(int(tile) for tile in values["tiles"].split(",") if tile)
    return Sent(values["number"], values["ms"], tiles, values["word"].lower(), address)


urlpatterns = [
    path("rounds/<uuid:round_id>/", round_page, name="wordfren-round"),
    path("rounds/<uuid:round_id>/move/", move, name="wordfren-move"),
    path("rounds/<uuid:round_id>/again/", again, name="wordfren-again"),
    path("rounds/<uuid:round_id>/end/", end, name="wordfren-end"),
]
