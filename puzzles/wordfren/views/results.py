"""What the result page and the share card say of a finished round, in any mode."""

from collections.abc import Set
from typing import Any

from django.urls import reverse

from accounts.share_links import link_to
from puzzles.wordfren import rounds
from puzzles.wordfren.engine import scoring
from puzzles.wordfren.engine.share import share_card
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.titles import HOMES, standing_of, title_of
from puzzles.wordfren.views.stage import masked_outcome
from wordgames.lexicon import editions
from wordgames.web.days import today


def finished(round_: Round, blocked: Set[str]) -> dict[str, Any]:
    puzzle = round_.puzzle
    accepted = [outcome for _, outcome in round_.accepted()]
    words = [outcome.clears[0] for outcome in accepted]
    points = sum(outcome.points for outcome in accepted)
    standing = standing_of(round_)
    unwanted = editions.vocabulary(puzzle.edition_id).rude | blocked
    card = share_card(title_of(round_), words, points, unwanted)
    top_level = max((outcome.clears[-1].combo for outcome in accepted), default=1)
    is_today = puzzle.day == today()
    is_lesson = puzzle.mode == Mode.LESSON
    return {
        "round": round_,
        "standing": standing,
        "points": points,
        "moves": [masked_outcome(outcome, blocked) for outcome in accepted],
        "lengths": [min(len(clear.word), 7) for clear in words],
        "longest": max((len(clear.word) for clear in words), default=0),
        "cascades": sum(len(outcome.clears) - 1 for outcome in accepted),
        "best_combo": scoring.multiplier_text(top_level) if puzzle.round_ms else None,
        "is_today": is_today,
        "tab": "archive" if puzzle.day and not is_today else puzzle.mode,
        "home": HOMES[puzzle.mode],
        "leaderboard": rounds.game_of(puzzle) if is_today and not round_.schedule else None,
        "again_label": "Practise" if round_.ranked else "Try again",
        "is_lesson": is_lesson,
        "daily_waits": is_lesson and not rounds.ranked_round(round_.result.player, today()),
        "share_text": "\n".join([*card, link_to([round_.result], reverse(HOMES[puzzle.mode]))]),
    }
