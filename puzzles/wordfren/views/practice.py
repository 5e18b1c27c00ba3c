"""The pages of practice boards and the lesson."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_http_methods

from accounts.players import current_player
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.views.playing import show, start_response
from puzzles.wordfren.views.starting import admitted_player, admitted_to_practice


@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    under_way = _under_way(request, Mode.PRACTICE)
    if request.method == "POST":
        if under_way:  # A second press, or one whose reply was lost, uses up no board.
            return start_response(request, under_way)
        player = admitted_to_practice(request)
        return start_response(request, rounds.start(player, publishing.next_board(player)))
    if under_way:
        return show(request, under_way)
    played = rounds.rounds_of(current_player(request)).filter(
        puzzle__mode=Mode.PRACTICE, schedule=[]
    )
    context = {
        "boards": played.aggregate(boards=Count("puzzle", distinct=True))["boards"],
        "best": played.order_by("-result__score").first(),
        "latest": played.order_by("-result__started_at").first(),
    }
    return render(request, "puzzles/wordfren/practice/start.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        puzzle = publishing.lesson()
        return start_response(request, rounds.start(admitted_player(request, puzzle), puzzle))
    if under_way := _under_way(request, Mode.LESSON):
        return show(request, under_way)
    return render(request, "puzzles/wordfren/practice/lesson.html")


def _under_way(request: HttpRequest, mode: str) -> Round | None:
    return rounds.running(current_player(request)).filter(puzzle__mode=mode).first()


urlpatterns = [
    path("practice/", practice, name="wordfren-practice"),
    path("lesson/", lesson, name="wordfren-lesson"),
]
