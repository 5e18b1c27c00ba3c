"""Starts a practice round from the middle of a finished one."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import results
from accounts.models import Player
from accounts.rate_limits import Limit
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Move, Round
from puzzles.wordfren.moves import update_result
from wordgames.web.errors import Refused

BRANCHES = Limit("branches", 60, 3600, gettext_noop("That is a lot of branches."))


def branch(player: Player, original: Round, move: int) -> Round:
    """Starts a round with the original's words before this move, which counts from 1.

    One that has not been played on is taken up again, so a second press costs nothing.
    """
    steps = rounds.steps_of(original)
    if not steps:
        raise Refused(400, _("That round has no move to play on from."))
    if not 1 <= move <= len(steps):
        raise Refused(400, _("Choose a move from 1 to %(last)s.") % {"last": len(steps)})
    counted, state = original.counted(), steps[move - 1].before
    copied = counted[
        : [at for at, (_move, outcome) in enumerate(counted) if outcome.clears][move - 1]
    ]
    next_number = len(copied) + 1
    with transaction.atomic():
        results.lock_player(player)
        same = rounds.rounds_of(player).filter(branched_from=original, copied_words=move - 1)
        if untouched := same.filter(next_number=next_number, result__finished_at=None).first():
            return untouched
        BRANCHES.spend(str(player.pk))
        result = results.begin(player, rounds.game_of(original.puzzle), None)[0]
        round_ = Round.objects.create(
            result=result,
            puzzle=original.puzzle,
            state=state.to_json(),
            next_number=next_number,
            branched_from=original,
            copied_words=move - 1,
            schedule=[step.ms for step in steps],
        )
        Move.objects.bulk_create(
            Move(round=round_, number=number, ms=old.ms, sent=old.sent, outcome=old.outcome)
            for number, (old, _outcome) in enumerate(copied, 1)
        )
        update_result(round_, state)
        return round_
