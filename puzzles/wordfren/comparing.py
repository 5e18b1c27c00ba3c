"""Compares rounds of one board, for a group's table."""

from collections.abc import Iterator, Sequence
from itertools import chain

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import Result
from accounts.summaries import Highlight
from puzzles.wordfren import pack_format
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
    rounds = Round.objects.filter(result__in=others).only("state", "packed")
    theirs = set(chain.from_iterable(round_.state["cleared"] for round_ in rounds))
    best_first = (word for _points, word, _id in sorted(_words([own]), reverse=True))
    return [word for word in dict.fromkeys(best_first) if word not in theirs]


def _words(results: Sequence[Result]) -> Iterator[tuple[int, str, int]]:
    """Yields the points, word and result of each move that made a word.

    Rows are read before packs, so a round that is packed meanwhile comes twice rather than never.
    """
    moves = Move.objects.filter(round__result__in=results).order_by()
    for clear, result_id in moves.values_list("outcome__clears__0", "round__result_id"):
        if clear:
            yield clear["points"], clear["word"], result_id
    for packed, result_id in Round.objects.filter(result__in=results).values_list(
        "packed", "result_id"
    ):
        if packed:
            yield from ((points, word, result_id) for points, word in pack_format.words(packed))
