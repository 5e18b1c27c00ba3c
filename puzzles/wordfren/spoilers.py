"""Who may see a board without starting a round on it."""

from accounts.models import Player
from puzzles.wordfren import rounds
from puzzles.wordfren.models import WordFrenPuzzle
from wordgames.web.days import today


def may_see(player: Player | None, puzzle: WordFrenPuzzle) -> bool:
    """Whether a board may be shown. A daily is secret until their ranked round or its day ends."""
    if puzzle.day is None:
        return True
    ranked = rounds.ranked_round(player, puzzle.day, puzzle.mode)
    return ranked.result.finished if ranked else puzzle.day < today()
