"""A calendar of the daily boards, with what the player made of each."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from accounts.players import current_player
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.titles import DAY_ROUTES
from wordgames.core.days import FIRST_DAY, daily_number
from wordgames.web.calendars import Mark, brief, month_from, weeks_of
from wordgames.web.days import today
from wordgames.web.errors import Refused


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    mode = request.GET.get("mode", Mode.DAILY)
    if mode not in DAY_ROUTES:
        raise Refused(400, f"There is no mode “{mode[:40]}”. Choose from: daily, untimed.")
    month = month_from(request)
    played = rounds.best_by_day(current_player(request), mode, month.first, month.days[-1])
    scores = [each.result.facts["points"] for each in played.values() if each.result.finished]
    context = {
        "untimed": mode == Mode.UNTIMED,
        "month": month,
        "weeks": weeks_of(month, lambda day: _mark(day, mode, played.get(day))),
        "played": len(scores),
        "best": max(scores, default=0),
        "average": round(sum(scores) / len(scores)) if scores else 0,
        "first_day": FIRST_DAY,
        "today": today(),
    }
    return render(request, "puzzles/wordfren/practice/archive.html", context)


def _mark(day: date, mode: str, round_: Round | None) -> Mark:
    url, name = reverse(DAY_ROUTES[mode], args=[day.isoformat()]), f"#{daily_number(day)}"
    if not round_:
        return Mark(url, spoken=f"{name}, not played")
    points = round_.result.facts["points"]
    if not round_.result.finished:
        return Mark(url, "begun", brief(points), f"{name}, unfinished, {points:,} points so far")
    if round_.ranked:
        return Mark(url, "full", brief(points), f"{name}, ranked, {points:,} points")
    return Mark(url, "part", brief(points), f"{name}, practice, {points:,} points")


urlpatterns = [path("archive/", archive, name="wordfren-archive")]
