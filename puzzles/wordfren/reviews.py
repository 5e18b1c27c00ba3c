"""Works out a finished round's review, and its place among the board's ranked rounds."""

from collections import Counter
from collections.abc import Sequence, Set

from django.core.cache import cache
from django.db.models import IntegerField
from django.db.models.functions import Cast, Right

from accounts import crowds
from puzzles.wordfren.engine.replay import Step
from puzzles.wordfren.engine.review import Review, review
from puzzles.wordfren.engine.score_histogram import GRAIN, Spread, spread
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.twists import TWISTS
from puzzles.wordfren.models import Round
from puzzles.wordfren.moves import POINTS_DIGITS
from puzzles.wordfren.rounds import game_of
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import digest_of

REVIEW_SECONDS = 3600


def review_of(round_: Round, steps: Sequence[Step], blocked: Set[str]) -> Review:
    """Returns the review, cached as it solves each move's board. A block changes the key."""
    key = f"review:{round_.pk}:{len(steps)}:{digest_of(blocked)}"
    kept: Review | None = cache.get(key)
    if kept is None:
        vocabulary = editions.vocabulary(round_.puzzle.edition_id)
        shortest = TWISTS[round_.puzzle.twist].shortest
        kept = review(State.opening(round_.rules), steps, vocabulary, blocked, shortest)
        cache.set(key, kept, REVIEW_SECONDS)
    return kept


def standing(round_: Round, points: int) -> Spread | None:
    """Places these points among the board's ranked rounds. None if nobody else has one."""
    puzzle = round_.puzzle
    if puzzle.day is None:
        return None
    results = crowds.ranked_on(game_of(puzzle), puzzle.day)
    grains = Cast(Right("score", POINTS_DIGITS), IntegerField()) / GRAIN
    others = crowds.tally(f"{puzzle.mode}:{puzzle.day}", results, grains * GRAIN)
    if round_.result.listed and not round_.result.hidden:
        others -= Counter([points // GRAIN * GRAIN])
    return spread(others, points)
