"""The day's board."""

from datetime import date

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods

from accounts.players import current_player, ensure_player
from puzzles.models.wordfren import Mode
from puzzles.views.wordfren.playing import begun, show
from puzzles.wordfren import publishing, rounds
from wordgames.core.days import daily_number
from wordgames.web.dailies import published_day, today


@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: HttpRequest, day_text: str | None = None) -> HttpResponse:
    day = published_day(day_text) if day_text else today()
    if request.method == "POST":
        return _start(request, day)
    player = current_player(request)
    # Today's page also takes up a round that midnight has overtaken.
    running = rounds.running(player).filter(puzzle__mode=Mode.DAILY).order_by("-result__started_at")
    round_ = (running.filter(puzzle__day=day) if day_text else running).first()
    if round_ := round_ or rounds.ranked_round(player, day):
        return show(request, round_)
    context = {"day": day, "number": daily_number(day), "is_today": day == today()}
    return render(request, "puzzles/wordfren/start.html", context)


def _start(request: HttpRequest, day: date) -> HttpResponse:
    round_ = rounds.start(ensure_player(request), publishing.daily(day))
    if request.POST.get("shown", day.isoformat()) != day.isoformat():
        messages.info(request, f"It’s a new day: this is today’s board, #{daily_number(day)}.")
    return begun(request, round_)


urlpatterns = [
    path("", daily, name="wordfren"),
    path("<str:day_text>/", daily, name="wordfren-day"),  # Last: it would take any other name.
]
