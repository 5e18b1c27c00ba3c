"""Word Worlds: the map, and a board's start page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import current_player
from puzzles.rules_dates import version_on
from puzzles.wordfren import rounds, worlds
from puzzles.wordfren.engine import worlds as rules
from puzzles.wordfren.engine.rules import RULES
from puzzles.wordfren.models import Mode
from puzzles.wordfren.views.playing import show, start_response
from puzzles.wordfren.views.starting import admitted_player
from wordgames.web.days import today
from wordgames.web.errors import Refused


@require_safe
def world_map(request: HttpRequest) -> HttpResponse:
    way = worlds.journey(current_player(request))
    here = _current_world(way)
    context = {
        "lands": [(one, *worlds.neighbours(way, slug)) for slug, one in way.items()],
        "here": here,
        "has_goals": version_on(today()) > 1,
        "stars": sum(one.stars for one in way.values()),
        "all_stars": rules.STARS_A_WORLD * len(way),
        "opened": sum(one.is_open for one in way.values()),
        "stars_a_world": rules.STARS_A_WORLD,
        "to_pass": rules.STARS_TO_PASS,
    }
    return render(request, "puzzles/wordfren/worlds/map.html", context)


def _current_world(way: dict[str, worlds.Progress]) -> worlds.Progress | None:
    """Finds the first open world that isn't passed yet, or else the first with a star to win."""
    unfinished = [one for one in way.values() if one.is_open and one.next_stop]
    return min(unfinished, key=lambda one: not one.stars_short, default=None)


@require_http_methods(["GET", "HEAD", "POST"])
def world_board(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    player = current_player(request)
    way = worlds.journey(player)
    if slug not in way:
        raise Refused(404, _("There is no such world."))
    if number not in rules.NUMBERS:
        message = _("A world’s boards are numbered 1 to %(last)s.")
        raise Refused(404, message % {"last": rules.BOARDS})
    land, before = way[slug], worlds.neighbours(way, slug)[0]
    if request.method == "POST":
        if not land.is_open:
            message = _("That world is locked. It takes %(stars)s stars in the one before it.")
            raise Refused(403, message % {"stars": rules.STARS_TO_PASS})
        puzzle = worlds.board(land, number)
        return start_response(request, rounds.start(admitted_player(request, puzzle), puzzle))
    names = [rules.board_name(slug, number, version) for version in RULES]
    here = rounds.running(player).filter(puzzle__mode=Mode.WORLD, puzzle__name__in=names)
    if round_ := here.first():
        return show(request, round_)
    plan = worlds.plan_of(land.world, number)
    context = {
        "land": land,
        "before": before,
        "stop": land.stops[number - 1],
        "plan": plan,
        "targets": plan.stars,
        "boards": rules.BOARDS,
        "to_pass": rules.STARS_TO_PASS,
    }
    return render(request, "puzzles/wordfren/worlds/start.html", context)


urlpatterns = [
    path("worlds/", world_map, name="wordfren-worlds"),
    path("worlds/<slug:slug>/<int:number>/", world_board, name="wordfren-world"),
]
