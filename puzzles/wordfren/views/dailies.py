"""The pages of the day's boards: the timed one and the untimed one."""

from datetime import date, timedelta

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import results
from accounts.models import Player
from accounts.players import current_player
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.puzzle import UNTIMED_WORDS
from puzzles.wordfren.models import DAILY_GAMES, Mode, Round
from puzzles.wordfren.views.playing import show, start_response
from puzzles.wordfren.views.starting import admitted_player
from wordgames.core.days import daily_number
from wordgames.web.days import published_day, today

# How long a ranked round that midnight has overtaken stays on today's page.
_ONE_SITTING = timedelta(hours=2)


@require_http_methods(["GET", "HEAD", "POST"])
def daily(
    request: HttpRequest, day_text: str | None = None, mode: str = Mode.DAILY
) -> HttpResponse:
    day = published_day(day_text) if day_text else today()
    if request.method == "POST":
        return _start(request, day, mode)
    player = current_player(request)
    if round_ := _to_show(player, day, mode, dated=bool(day_text)):
        return show(request, round_)
    is_today = day == today()
    unfinished = rounds.running(player).filter(puzzle__mode=mode)
    context = {
        "day": day,
        "number": daily_number(day),
        "is_today": is_today,
        "untimed": mode == Mode.UNTIMED,
        "most_words": UNTIMED_WORDS,
        "tab": mode if is_today else "archive",
        # Today's form goes to the undated address, so a tab left open overnight starts the new day.
        "action": request.path.removesuffix(f"{day}/") if is_today else request.path,
        "newcomer": not results.held_by(player).filter(game__in=DAILY_GAMES.values()).exists(),
        "unfinished": unfinished.order_by("-result__started_at").first(),
        "best": None if is_today else rounds.best_by_day(player, mode, day, day).get(day),
    }
    return render(request, "puzzles/wordfren/start.html", context)


def _to_show(player: Player | None, day: date, mode: str, *, dated: bool) -> Round | None:
    """Finds the day's round that is under way, or else the one that was ranked."""
    if not player:
        return None
    belongs = Q(puzzle__day=day)
    if not dated:
        recent = timezone.now() - _ONE_SITTING
        belongs |= Q(result__day__isnull=False, result__started_at__gt=recent)
    running = rounds.running(player).filter(belongs, puzzle__mode=mode)
    return running.order_by("-result__started_at").first() or rounds.ranked_round(player, day, mode)


def _start(request: HttpRequest, day: date, mode: str) -> HttpResponse:
    puzzle = publishing.daily(day, mode)
    round_ = rounds.start(admitted_player(request, puzzle), puzzle)
    if request.POST.get("shown", day.isoformat()) != day.isoformat():
        message = _("It’s a new day: this is today’s board, #%(number)s.")
        messages.info(request, message % {"number": daily_number(day)})
    return start_response(request, round_)


_UNTIMED = {"mode": Mode.UNTIMED}
urlpatterns = [
    path("", daily, name="wordfren"),
    path("untimed/", daily, _UNTIMED, name="wordfren-untimed"),
    path("untimed/<str:day_text>/", daily, _UNTIMED, name="wordfren-untimed-day"),
    path("<str:day_text>/", daily, name="wordfren-day"),  # Last: it would take any other name.
]
