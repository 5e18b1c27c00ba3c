"""The page that a challenge link opens."""

from datetime import timedelta
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import results
from accounts.players import current_player
from accounts.pupil_gate import not_for_pupils
from puzzles.wordfren import races, rounds
from puzzles.wordfren.views.playing import show, start_response
from puzzles.wordfren.views.starting import admitted_player
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.requests import set_private_cookie

# Names the race, so that the lesson leads back to it rather than to a ranked round with no ghost.
COOKIE = "race"


@not_for_pupils
@never_cache  # Back must not promise a ranked round that has since been played.
@require_http_methods(["GET", "HEAD", "POST"])
def race(request: HttpRequest, round_id: UUID) -> HttpResponse:
    player = current_player(request)
    ghost = races.ghost_of(round_id, player, blocked_now())
    if not ghost:
        raise Refused(404, _("There is no round to race here. It may be unfinished, or removed."))
    puzzle = ghost.round.puzzle
    locked = races.is_locked(puzzle, player)
    under_way = rounds.running(player).filter(puzzle=puzzle).first()
    if request.method == "POST":
        if locked:
            raise Refused(403, _("That board is in a world that you haven’t opened yet."))
        response = start_response(
            request, races.start(admitted_player(request, puzzle), ghost.round)
        )
        response.delete_cookie(COOKIE, reverse("wordfren"))
        return response
    if under_way and under_way.ghost_id == round_id:
        return show(request, under_way)
    context = {
        "ghost": ghost,
        "puzzle": puzzle,
        "seconds": puzzle.round_ms and puzzle.round_ms // 1000,
        "own": results.holds(player, ghost.round.result),
        "locked": locked,
        "newcomer": not rounds.rounds_of(player).exists(),
        "under_way": under_way,
        "is_todays": puzzle.day == today(),
        "ranked": rounds.would_rank(player, puzzle),
        "raced": rounds.rounds_of(player).filter(ghost=round_id).order_by("result_id").last(),
    }
    response = render(request, "puzzles/wordfren/races/race.html", context)
    set_private_cookie(response, COOKIE, str(round_id), timedelta(hours=6), reverse("wordfren"))
    return response


urlpatterns = [path("race/<uuid:round_id>/", race, name="wordfren-race")]
