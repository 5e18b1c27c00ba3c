"""A calendar of the daily boards, with what the player made of each."""

from datetime import date
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.players import current_player
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.titles import DAY_ROUTES
from puzzles.wordfren.wording import points_text
from wordgames.core.days import FIRST_DAY, daily_number
from wordgames.web.calendars import Mark, brief, month_from, weeks_of
from wordgames.web.days import today
from wordgames.web.errors import Refused


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    mode = request.GET.get("mode", Mode.DAILY)
    if mode not in DAY_ROUTES:
        message = _("There is no mode “%(mode)s”. Choose from: %(modes)s.")
        raise Refused(400, message % {"mode": mode[:40], "modes": ", ".join(DAY_ROUTES)})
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
        return Mark(url, spoken=_("%(board)s, not played") % {"board": name})
    look: Literal["begun", "full", "part"]
    if not round_.result.finished:
        look, spoken = "begun", _("%(board)s, unfinished, %(points)s so far")
    elif round_.ranked:
        look, spoken = "full", _("%(board)s, ranked, %(points)s")
    else:
        look, spoken = "part", _("%(board)s, practice, %(points)s")
    points = round_.result.facts["points"]
    return Mark(url, look, brief(points), spoken % {"board": name, "points": points_text(points)})


urlpatterns = [path("archive/", archive, name="wordfren-archive")]
