"""Turns a round into what its templates show. Every word passes the block list here."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone

from puzzles.engine.wordfren import scoring
from puzzles.engine.wordfren.outcome import Outcome
from puzzles.engine.wordfren.share import share_card
from puzzles.engine.wordfren.state import State
from puzzles.models import Round
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import masked
from wordgames.web.dailies import today


def playing(round_: Round, outcome: Outcome | None, blocked: Set[str]) -> dict[str, Any]:
    state = State.from_json(round_.state)
    elapsed = round_.ms_at(timezone.now())
    shown = outcome and masked_outcome(outcome, blocked)
    most = round_.rules.most_words
    words_left = most - state.words if most else None
    return {
        "round": round_,
        "state": state,
        "elapsed": elapsed,
        "round_ms": round_.clock_ms,
        "words_left": words_left,
        "part_played": state.words / most if most else 0,
        "over": round_.clock_ms is None and round_.result.finished,
        "combo_ms": scoring.COMBO_WINDOW_MS,
        "seconds_left": round_.clock_ms and max(-((elapsed - round_.clock_ms) // 1000), 0),
        "outcome": shown,
        "spoken": _spoken(shown, state.total, words_left) if shown else "",
        "multiplier": scoring.multiplier_text(max(state.level, 1)),
        "cleared": [masked(word, blocked) for word in reversed(state.cleared)],
    }


def finished(round_: Round, blocked: Set[str]) -> dict[str, Any]:
    outcomes = [Outcome.from_json(move.outcome) for move in round_.moves.all()]
    accepted = [outcome for outcome in outcomes if outcome.clears]
    words = [outcome.clears[0] for outcome in accepted]
    points = sum(outcome.points for outcome in accepted)
    title = f"{round_.puzzle}{'' if round_.ranked else ' (practice)'}"
    unwanted = editions.vocabulary(round_.puzzle.edition_id).rude | blocked
    card = share_card(title, words, points, unwanted)
    top_level = max((outcome.clears[-1].combo for outcome in accepted), default=1)
    return {
        "round": round_,
        "points": points,
        "moves": [masked_outcome(outcome, blocked) for outcome in accepted],
        "lengths": [min(len(clear.word), 7) for clear in words],
        "longest": max((len(clear.word) for clear in words), default=0),
        "cascades": sum(len(outcome.clears) - 1 for outcome in accepted),
        "best_combo": scoring.multiplier_text(top_level),
        "newer_board": bool(round_.puzzle.day and round_.puzzle.day < today()),
        "share_text": "\n".join([*card, settings.SITE_URL + reverse("wordfren")]),
    }


def masked_outcome(outcome: Outcome, blocked: Set[str]) -> Outcome:
    return replace(
        outcome,
        word=masked(outcome.word, blocked),
        clears=tuple(replace(each, word=masked(each.word, blocked)) for each in outcome.clears),
        so_close=None if outcome.so_close in blocked else outcome.so_close,
    )


def _spoken(outcome: Outcome, total: int, words_left: int | None) -> str:
    """The whole move in one announcement."""
    if outcome.refusal:
        return f"{outcome.word}: {outcome.refusal.message}".removeprefix(": ")
    own, *cascades = outcome.clears
    parts = [f"{own.word}, {own.points}."]
    parts += [f"Cascade: {clear.word}, {clear.points}." for clear in cascades]
    parts += [f"Board cleared, {outcome.bonus}."] if outcome.bonus else []
    parts += [f"Total {total}."]
    parts += [f"So close to {outcome.so_close}."] if outcome.so_close else []
    if words_left is not None:
        parts += [f"{words_left or 'No'} word{pluralize(words_left)} left."]
    return " ".join(parts)
