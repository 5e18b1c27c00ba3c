"""Whose rounds a player may watch."""

from django.db.models import Q

from accounts import results
from accounts.friends import friend_ids
from accounts.models import Player, User
from puzzles.wordfren.models import Round


def watchable(viewer: Player | None, account: User | None, result_id: int) -> Round | None:
    """Finds a finished, ranked round, if a leaderboard could show it to this viewer."""
    shown = Q(result__listed=True) | Q(result__in=results.held_by(viewer).filter(pk=result_id))
    if account:  # One that has never played has friends, but no player.
        shown |= Q(result__player__user__in=friend_ids(account))
    round_ = (
        Round.objects.filter(shown, result__pk=result_id, result__hidden=False)
        .select_related("puzzle", "result__player__user")
        .first()
    )
    if not (round_ and round_.ranked and round_.result.finished):
        return None
    user = round_.result.player.user
    return None if user and not user.is_active else round_
