"""What a round's own pages say of its review, and of the round that it branched from."""

from typing import Any

from django import template

from puzzles.engine.wordfren.outcome import Outcome
from puzzles.models import Round
from puzzles.views.wordfren.display import masked_outcome
from wordgames.lexicon.blocks import blocked_now

register = template.Library()


@register.simple_tag
def planted_found(round_: Round) -> list[bool]:
    return [word in round_.state["cleared"] for word, _ in round_.puzzle.planted]


@register.simple_tag
def fork_of(round_: Round) -> dict[str, Any] | None:
    """A branch beside its original, over as many words as the branch has."""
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


def _words(round_: Round) -> list[Outcome]:
    blocked = blocked_now()
    outcomes = (Outcome.from_json(move.outcome) for move in round_.moves.all())
    return [masked_outcome(outcome, blocked) for outcome in outcomes if outcome.clears]
