"""Word Search's part of a verdict: a time's place in the crowd, and the least familiar word."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from django.db.models import IntegerField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from accounts import crowds
from accounts.models import Result
from accounts.models.results import NOT_SUSPENDED
from accounts.summaries import Offer, Standing
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.simulated_solvers import simulated_seconds
from puzzles.wordsearch.models import Solve, WordSearch
from wordgames.core.spread import place
from wordgames.core.vocabulary import Tier
from wordgames.web.dictionary import dictionary_now, is_spelling

HINT_SECONDS = 30  # what a hint costs, wherever times are compared
MOST_OFFERS = 8
_WIDTHS = (5, 10, 15, 20, 30, 45, 60, 90, 120, 150, 300, 600, 1800)


def seconds_with_hints(facts: Mapping[str, Any]) -> int:
    return int(facts["seconds"] + HINT_SECONDS * facts["hints"])


def standing(solve: Solve) -> Standing | None:
    """Compares a solve with the others of its own grid, since each level and language differs."""
    search, own = solve.search, seconds_with_hints(solve.result.facts)
    others = _times_on(search) - Counter([own] * (not solve.result.hidden))
    notes = []
    if simulated := others.total() < crowds.FEWEST:
        settings = Recipe.from_json(search.recipe) if search.recipe else None
        directions = (settings or Difficulty(search.difficulty)).directions
        others = simulated_seconds(search.puzzle, len(directions))
        notes.append(_("They are programs, slow to quick, that scan this grid letter by letter."))
    notes.append(_("Each hint counts as %(seconds)s seconds.") % {"seconds": HINT_SECONDS})
    spread = place(others, own, _WIDTHS, lower_is_better=True)
    return Standing.on(spread, simulated, " ".join(notes)) if spread else None


def words_to_learn(search: WordSearch) -> list[Offer]:
    """Offers the list's words, the least familiar first. A Spanish theme offers their English."""
    listed = [word for word, _cells in search.puzzle.words]
    if search.language != "en":
        listed = [] if search.recipe else [search.clues.get(word, "") for word in listed]
    tier = dictionary_now().vocabulary.tier
    words = sorted(
        filter(is_spelling, map(str.lower, listed)),
        key=lambda word: (-(tier(word) or Tier.COMMON), -len(word), word),
    )
    why = _("A word to take away")
    return [Offer(word, why, theme=search.theme_path) for word in words[:MOST_OFFERS]]


def _times_on(search: WordSearch) -> Counter[int]:
    solved = Result.objects.filter(NOT_SUSPENDED, solve__search=search, hidden=False)
    seconds, hints = (Cast(KT(f"facts__{name}"), IntegerField()) for name in ("seconds", "hints"))
    finished = solved.exclude(finished_at=None)
    return crowds.tally(f"grid:{search.pk}", finished, seconds + hints * HINT_SECONDS)
