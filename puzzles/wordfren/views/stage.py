"""Turns a round, under way or finished, into what its templates show, blocked words masked."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.text import get_text_list

from accounts.share_links import link_to
from puzzles.wordfren import rounds
from puzzles.wordfren.engine import scoring
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.share import share_card
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.titles import HOMES, standing_of, title_of
from puzzles.wordfren.views import markup
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import masked
from wordgames.web.days import today


def playing(round_: Round, outcome: Outcome | None, blocked: Set[str]) -> dict[str, Any]:
    state = State.from_json(round_.state)
    elapsed = round_.ms_at(timezone.now())
    shown = outcome and masked_outcome(outcome, blocked)
    most = round_.most_words
    words_left = most - state.words if most else None
    left = f"{words_left or 'No'} word{pluralize(words_left)} left." if most else ""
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
        "spoken": _spoken(shown, state.total, left) if shown else "",
        "words_left_text": left,
        "standing": f"{state.total} points. {left}".strip(),
        "multiplier": scoring.multiplier_text(max(state.level, 1)),
        "clears": [(each, markup.cells(each.cells)) for each in shown.clears] if shown else [],
        "tiles": markup.tiles(state.board),
        "cleared": markup.items(masked(word, blocked) for word in reversed(state.cleared)),
    }


def masked_outcome(outcome: Outcome, blocked: Set[str]) -> Outcome:
    return replace(
        outcome,
        word=masked(outcome.word, blocked),
        clears=tuple(replace(each, word=masked(each.word, blocked)) for each in outcome.clears),
        so_close=None if outcome.so_close in blocked else outcome.so_close,
    )


def _spoken(outcome: Outcome, total: int, left: str) -> str:
    """Words a move as one announcement. `left` is empty in a round that a clock ends."""
    if outcome.refusal:
        left = "" if outcome.refusal is Refusal.OVER else left
        return f"{outcome.word}: {outcome.refusal.message} {left}".removeprefix(": ").strip()
    own, *cascades = outcome.clears
    parts = [f"{own.word}, {own.points}."]
    parts += [f"Cascade: {clear.word}, {clear.points}." for clear in cascades]
    parts += [f"Board cleared, {outcome.bonus}."] if outcome.bonus else []
    parts += [f"Total {total}."]
    parts += [f"So close to {outcome.so_close}."] if outcome.so_close else []
    parts += [_changed_columns(outcome), left] if left else []
    return " ".join(parts)


def _changed_columns(outcome: Outcome) -> str:
    """Names the columns that fell, so that a player who can't see knows what to read again."""
    columns = {column + 1 for clear in outcome.clears for _, column in clear.cells}
    first, last = min(columns), max(columns)
    if len(columns) > 2 and len(columns) == last - first + 1:
        return f"Columns {first} to {last} changed."
    listed = get_text_list([str(column) for column in sorted(columns)], "and")
    return f"Column{pluralize(len(columns))} {listed} changed."


def finished(round_: Round, blocked: Set[str]) -> dict[str, Any]:
    puzzle = round_.puzzle
    accepted = [outcome for _, outcome in round_.accepted()]
    words = [outcome.clears[0] for outcome in accepted]
    points = sum(outcome.points for outcome in accepted)
    unwanted = editions.vocabulary(puzzle.edition_id).rude | blocked
    card = share_card(title_of(round_), words, points, unwanted)
    top_level = max((outcome.clears[-1].combo for outcome in accepted), default=1)
    is_today = puzzle.day == today()
    is_lesson = puzzle.mode == Mode.LESSON
    return {
        "round": round_,
        "standing": standing_of(round_),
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
