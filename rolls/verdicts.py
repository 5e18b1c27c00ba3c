"""RWGdle's part of a verdict: a roll's place in the crowd, and a word near the rolled one."""

from collections import Counter
from dataclasses import replace
from math import log10

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import crowds
from accounts.summaries import Offer, Standing
from rolls.engine.near_words import hidden_in, one_letter_away
from rolls.models import KEY, Roll
from rolls.scoring import census_of
from wordgames.core.spread import place
from wordgames.web.dictionary import dictionary_now

PRAISE = (
    gettext_lazy("No luck"),
    gettext_lazy("A little luck"),
    gettext_lazy("Fair luck"),
    gettext_lazy("A lucky roll"),
    gettext_lazy("What luck"),
)
STEPS_A_POWER = 1000  # Scores span some 17 powers of ten, so they are counted by logarithm.
MOST_OFFERS = 4  # of each kind


def standing(roll: Roll) -> Standing:
    """The simulated players roll each word once, and the result has its own picture of them."""
    result, own = roll.result, _step(roll.score)
    ranked = crowds.ranked_on(KEY, roll.day)
    others = crowds.tally(f"{KEY}:{roll.day}", ranked, F("score"), _step)
    others -= Counter([own] * (result.listed and not result.hidden))
    spread = place(others, own, (STEPS_A_POWER, 2 * STEPS_A_POWER))
    if spread and spread.others >= crowds.FEWEST:
        return replace(Standing.on(spread, simulated=False), value_at=_score_at)
    return Standing(roll.per_mille // 10, census_of(roll.edition_id).words, simulated=True)


def words_to_learn(word: str) -> list[Offer]:
    dictionary = dictionary_now()
    if word in dictionary.blocked:  # Its neighbours would give it away.
        return []
    graph = dictionary.vocabulary.enable
    kinds = [
        (_("One letter away from your word"), one_letter_away(word, graph)),
        (_("Hidden in your word"), hidden_in(word, graph)),
    ]
    return [Offer(near, why) for why, words in kinds for near in words[:MOST_OFFERS]]


def _step(score: int) -> int:
    return int(STEPS_A_POWER * log10(max(score, 1)))


def _score_at(step: int) -> int:
    return int(10 ** (step // STEPS_A_POWER))
