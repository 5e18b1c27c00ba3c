"""WordFren's part of a verdict: a round's place in the crowd, and the best word that it missed."""

from django.core.cache import cache
from django.utils.translation import gettext as _

from accounts import crowds
from accounts.models import Player
from accounts.summaries import Offer, Standing
from puzzles.wordfren import reviews, spoilers
from puzzles.wordfren.engine.score_histogram import simulated_scores, spread
from puzzles.wordfren.engine.top_words import top_words
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from puzzles.wordfren.wording import points_text
from wordgames.lexicon import editions


def standing(round_: Round) -> Standing | None:
    """A world's board has its stars instead, a lesson is coached, and a branch is part copied."""
    if round_.schedule or round_.puzzle.mode in (Mode.WORLD, Mode.LESSON):
        return None
    points = round_.state["total"]
    if (real := reviews.standing(round_, points)) and real.others >= crowds.FEWEST:
        return Standing.on(real, simulated=False)
    simulated = spread(simulated_scores(round_.rules), points)
    note = _("They are programs, slow to quick, that played other boards by the same rules.")
    return Standing.on(simulated, simulated=True, note=note) if simulated else None


def words_to_learn(round_: Round, player: Player | None) -> list[Offer]:
    puzzle = round_.puzzle
    # A guest's round may be over while the account's own round of that board is not.
    if puzzle.mode == Mode.LESSON or not spoilers.may_see(player, puzzle):
        return []
    why = _("The best word that you missed")
    detail = _("On the opening board, for %(points)s. Arcane words are left out.")
    return [
        Offer(word, why, detail % {"points": points_text(points)})
        for word, points in _top_words(puzzle)
        if word not in round_.state["cleared"]
    ]


def _top_words(puzzle: WordFrenPuzzle) -> list[tuple[str, int]]:
    """Solves the opening board once for all its players, where a review solves every move's."""
    key = f"top-words:{puzzle.edition_id}:{puzzle.letters}"
    words: list[tuple[str, int]] | None = cache.get(key)
    if words is None:
        words = top_words(puzzle.letters, editions.vocabulary(puzzle.edition_id))
        cache.set(key, words, reviews.REVIEW_SECONDS)
    return words
