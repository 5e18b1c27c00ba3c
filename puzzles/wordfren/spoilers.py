"""Who may see a board without starting a round on it, and whose rounds they may watch."""

from django.db.models import Q

from accounts import results
from accounts.friends import friend_ids
from accounts.models import Player, User
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round, WordFrenPuzzle
from wordgames.web.days import today


def may_see(player: Player | None, puzzle: WordFrenPuzzle) -> bool:
    """Whether a board may be shown. A daily is secret until their ranked round or its day ends."""
    if puzzle.day is None:
        return True
    ranked = rounds.ranked_round(player, puzzle.day, puzzle.mode)
    return ranked.result.finished if ranked else puzzle.day < today()


def watchable(viewer: Player | None, account: User | None, result_id: int) -> Round | None:
    """Finds a finished, ranked round, if a leaderboard could show it to this viewer."""
    shown = Q(result__listed=True) | Q(result__in=results.held_by(viewer).filter(pk=result_id))
    if account:  # One that has never played has friends, but no player.
        shown |= Q(result__player__user__in=friend_ids(account))
    found = Round.objects.filter(shown, result__pk=result_id, result__hidden=False)
    found = found.exclude(result__player__user__is_active=False)
    round_ = found.select_related("puzzle", "result__player__user").first()
    return round_ if round_ and round_.ranked and round_.result.finished else None
