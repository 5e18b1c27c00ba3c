"""Compares rounds of one board, for a group's table."""

from collections.abc import Iterator, Sequence
from itertools import chain

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import Result
from accounts.summaries import Highlight
from puzzles.wordfren.models import Move, Round


def highlights(results: Sequence[Result]) -> dict[int, Highlight]:
    """Returns each round's highest-scoring word, and the address at which to race it."""
    best = {result_id: word for _points, word, result_id in sorted(_words(results))}
    rounds = Round.objects.filter(result__in=results).values_list("result_id", "pk")
    return {
        result_id: Highlight(best.get(result_id, ""), reverse("wordfren-race", args=[round_id]))
        for result_id, round_id in rounds
    }


def only_found(own: Result, others: QuerySet[Result]) -> list[str]:
    """Returns the player's words that cleared on nobody else's board, the best first."""
    cleared = Round.objects.filter(result__in=others).values_list("state__cleared", flat=True)
    theirs = set(chain.from_iterable(cleared))
    best_first = (word for _points, word, _id in sorted(_words([own]), reverse=True))
    return [word for word in dict.fromkeys(best_first) if word not in theirs]


def _words(results: Sequence[Result]) -> Iterator[tuple[int, str, int]]:
    """Yields the points, word and result of each move that made a word."""
    moves = Move.objects.filter(round__result__in=results).order_by()
    for clear, result_id in moves.values_list("outcome__clears__0", "round__result_id"):
        if clear:
            yield clear["points"], clear["word"], result_id
