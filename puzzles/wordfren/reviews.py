"""Works out a finished round's review, and its place among the board's ranked rounds."""

from collections import Counter
from collections.abc import Sequence, Set

from django.core.cache import cache
from django.db.models import Count, IntegerField
from django.db.models.functions import Cast, Right

from accounts.models import Player, Result, User
from accounts.models.results import ON_BOARDS
from puzzles.wordfren.engine.replay import Step
from puzzles.wordfren.engine.review import Review, review
from puzzles.wordfren.engine.score_histogram import GRAIN, Spread, spread
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Round, WordFrenPuzzle
from puzzles.wordfren.moves import POINTS_DIGITS
from puzzles.wordfren.rounds import game_of
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import digest_of

REVIEW_SECONDS = 3600
# Fewer rounds than this are counted afresh: it is cheap, and one round more would show.
CROWD = 1000
CROWD_SECONDS = 600


def review_of(round_: Round, steps: Sequence[Step], blocked: Set[str]) -> Review:
    """Returns the review, cached as it solves each move's board. A block changes the key."""
    key = f"review:{round_.pk}:{len(steps)}:{digest_of(blocked)}"
    kept: Review | None = cache.get(key)
    if kept is None:
        vocabulary = editions.vocabulary(round_.puzzle.edition_id)
        kept = review(State.opening(round_.rules), steps, vocabulary, blocked)
        cache.set(key, kept, REVIEW_SECONDS)
    return kept


def standing(round_: Round, points: int) -> Spread | None:
    """Places these points among the board's ranked rounds. None if nobody else has one."""
    if round_.puzzle.day is None:
        return None
    others = Counter(_ranked_scores(round_.puzzle))
    if round_.result.listed and not round_.result.hidden:
        others -= Counter([points // GRAIN * GRAIN])
    return spread(others, points)


def _ranked_scores(puzzle: WordFrenPuzzle) -> dict[int, int]:
    """Counts ranked rounds by points. The database does it, along the leaderboard's index."""
    key = f"scores:{puzzle.mode}:{puzzle.day}"
    counts: dict[int, int] | None = cache.get(key)
    if counts is None:
        of_day = Result.objects.filter(game=game_of(puzzle), day=puzzle.day)
        # As a join, this would read every result that was ever stored.
        players = Player.objects.filter(user__in=User.objects.filter(is_active=False))
        suspended = of_day.filter(player__in=players)
        grains = Cast(Right("score", POINTS_DIGITS), IntegerField()) / GRAIN
        rows = of_day.filter(ON_BOARDS).exclude(pk__in=suspended).annotate(grains=grains)
        counted = rows.values_list("grains").annotate(rounds=Count("*"))
        counts = {grain * GRAIN: rounds for grain, rounds in counted}
        if sum(counts.values()) >= CROWD:
            cache.set(key, counts, CROWD_SECONDS)
    return counts
