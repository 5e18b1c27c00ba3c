"""Template tags about a round's review, and the round that it branched from."""

from typing import Any

from django import template

from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.models import Round
from puzzles.wordfren.reviews import review_of
from puzzles.wordfren.rounds import steps_of
from puzzles.wordfren.views.stage import masked_outcome
from wordgames.web.family_mode import hidden_now

register = template.Library()


@register.simple_tag
def planted_found(round_: Round) -> list[bool]:
    return [word in round_.state["cleared"] for word, _ in round_.puzzle.planted]


@register.simple_tag
def fork_of(round_: Round) -> dict[str, Any] | None:
    """Compares a branch with its original, over as many words as the branch has."""
    if not round_.branched_from:
        return None
    before, now, at = _words(round_.branched_from), _words(round_), round_.copied_words
    then = sum(outcome.points for outcome in before[: len(now)])
    gain = round_.state["total"] - then
    return {
        "move": at + 1,
        "instead_of": before[at],
        "pairs": list(zip(before[at:], now[at:], strict=False)),
        "original": round_.branched_from.state["total"],
        "ended_early": len(now) < len(before),
        "then": then,
        "gain": gain,
        "gap": abs(gain),
    }


@register.simple_tag
def better_word(round_: Round) -> str:
    """Returns the review's best word for a branch's first move, until that is played."""
    original, at = round_.branched_from, round_.copied_words
    if not original or round_.state["words"] > at:
        return ""
    best = review_of(original, steps_of(original), hidden_now()).advice[at].best
    return best.word if best else ""


def _words(round_: Round) -> list[Outcome]:
    blocked = hidden_now()
    return [masked_outcome(outcome, blocked) for _, outcome in round_.accepted()]
