"""WordFren as work: its boards in turn, each played on the game's own page."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import results
from accounts.models import Player, Pupil
from puzzles.classwork import marks
from puzzles.classwork.models import Work
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round, WordFrenPuzzle
from puzzles.wordfren.views.starting import admitted_player
from wordgames.lexicon.blocks import blocked_now, masked


def respond(request: HttpRequest, work: Work, pupil: Pupil) -> HttpResponse:
    puzzles = [board.puzzle for board in work.boards.select_related("puzzle").order_by("pk")]
    played = _played(pupil.player, puzzles)
    over = {key for key, round_ in played.items() if round_.result.finished}
    coming = next((puzzle for puzzle in puzzles if puzzle.pk not in over), None)
    if request.method == "POST":
        if not coming:
            return redirect(request.path)
        return redirect("wordfren-round", _start(admitted_player(request, coming), coming).pk)
    blocked, boards = blocked_now(), []
    for puzzle in puzzles:
        cleared = played[puzzle.pk].state["cleared"] if puzzle.pk in played else ()
        words = [(masked(word, blocked), word in cleared) for word, _cells in puzzle.planted]
        boards.append({"words": words, "is_over": puzzle.pk in over, "is_next": puzzle == coming})
    context = {
        "work": work,
        "pupil": pupil,
        "boards": boards,
        "coming": coming,
        "mark": marks.marks_of([work], [pupil])[work.pk, pupil.pk],
    }
    return render(request, "puzzles/classwork/boards.html", context)


def _played(player: Player, puzzles: list[WordFrenPuzzle]) -> dict[int, Round]:
    own = rounds.rounds_of(player).filter(puzzle__in=puzzles, schedule=[])
    return {round_.puzzle_id: round_ for round_ in own}


@transaction.atomic
def _start(player: Player, puzzle: WordFrenPuzzle) -> Round:
    """A board is played once, even if its clock ran out just as Start was pressed again."""
    results.lock_player(player)
    return _played(player, [puzzle]).get(puzzle.pk) or rounds.start(player, puzzle)
