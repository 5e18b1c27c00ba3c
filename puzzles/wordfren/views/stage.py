"""Turns a round, under way or finished, into what its templates show, blocked words masked."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.share_links import link_to
from puzzles.wordfren import races, rounds, worlds
from puzzles.wordfren.engine import goals, scoring
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.twists import TWISTS
from puzzles.wordfren.models import Mode, Round
from puzzles.wordfren.titles import HOMES, standing_of, title_of
from puzzles.wordfren.views import markup, state_markup
from puzzles.wordfren.wording import points_text, share_card
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import masked
from wordgames.web.days import today
from wordgames.web.phrases import translated
from wordgames.web.tags import thousands

# A board whose move has waited this long stops taking words, and the round's result says so.
STALE_MS = 5000


def playing(
    round_: Round, outcome: Outcome | None, blocked: Set[str], before: Board | None = None
) -> dict[str, Any]:
    """Given the board `before` a move, which the page has, it draws only the tiles that changed."""
    puzzle, state = round_.puzzle, State.from_json(round_.state)
    elapsed = round_.ms_at(timezone.now())
    shown = outcome and masked_outcome(outcome, blocked)
    most = round_.most_words
    words_left = most - state.words if most else None
    left = "" if words_left is None else _words_left(words_left)
    standing = pgettext("WordFren", "%(total)s points.") % {"total": state.total}
    reached = worlds.reached_by(round_)
    if puzzle.goal in goals.COUNTED:
        left = f"{_goal_text(puzzle.goal, reached, puzzle.stars[-1])} {left}".strip()
    # Not at a later refusal, or on a reload once the pause is over.
    pauses = outcome and outcome.refusal is Refusal.NO_PATH and state.paused_until > elapsed
    paused = _("Combo lost, and typing waits 2 seconds.") if pauses else ""
    context = {
        "round": round_,
        "state": state,
        "reached": reached,
        "paused": paused,
        "elapsed": elapsed,
        "round_ms": round_.clock_ms,
        "words_left": words_left,
        "part_played": state.words / most if most else 0,
        "over": round_.clock_ms is None and round_.result.finished,
        "stale_ms": STALE_MS,
        "combo_ms": TWISTS[puzzle.twist].combo_ms,
        "seconds_left": round_.clock_ms and max(-((elapsed - round_.clock_ms) // 1000), 0),
        "outcome": shown,
        "spoken": _spoken(shown, state.total, paused or left, most is not None) if shown else "",
        "words_left_text": left,
        "standing": f"{standing} {left}".strip(),
        "multiplier": scoring.multiplier_text(max(state.level, 1)),
        "tiles": markup.tiles(state.board, puzzle.marked, puzzle.golden, before),
        "gone": before and markup.gone(before, state.board),
        "cleared": markup.items(masked(word, blocked) for word in reversed(state.cleared)),
    }
    return context | {"state_markup": state_markup.draw(context)}


def masked_outcome(outcome: Outcome, blocked: Set[str]) -> Outcome:
    if blocked.isdisjoint([outcome.word, outcome.so_close, *(one.word for one in outcome.clears)]):
        return outcome
    return replace(
        outcome,
        word=masked(outcome.word, blocked),
        clears=tuple(replace(each, word=masked(each.word, blocked)) for each in outcome.clears),
        so_close=None if outcome.so_close in blocked else outcome.so_close,
    )


def _words_left(count: int) -> str:
    if not count:
        return _("No words left.")
    return ngettext("%(count)s word left.", "%(count)s words left.", count) % {"count": count}


def _goal_text(goal: str, count: int, total: int) -> str:
    found = _("Words found: %(count)s of %(total)s.")
    cleared = _("Gems cleared: %(count)s of %(total)s.")
    return (found if goal == goals.Goal.WORDS else cleared) % {"count": count, "total": total}


def _spoken(outcome: Outcome, total: int, left: str, untimed: bool) -> str:
    """Words a move as one announcement. `left` is what remains to be done, if that is counted."""
    if outcome.refusal:
        left = "" if outcome.refusal is Refusal.OVER else left
        reason = translated(outcome.refusal.phrase)
        return f"{outcome.word}: {reason} {left}".removeprefix(": ").strip()
    own, *cascades = outcome.clears
    parts = [f"{own.word}, {own.points}."]
    parts += [_("Cascade: %(word)s, %(points)s.") % vars(clear) for clear in cascades]
    if outcome.bonus:
        parts.append(_("Board cleared, %(bonus)s.") % {"bonus": outcome.bonus})
    parts.append(pgettext("WordFren", "Total %(total)s.") % {"total": total})
    if outcome.so_close:
        parts.append(_("So close to %(word)s.") % {"word": outcome.so_close})
    parts += [_changed_columns(outcome)] * untimed + [left] * bool(left)
    return " ".join(parts)


def _changed_columns(outcome: Outcome) -> str:
    """Names the columns that fell, so that a player who can't see knows what to read again."""
    columns = {column + 1 for clear in outcome.clears for _row, column in clear.cells}
    first, last = min(columns), max(columns)
    if len(columns) > 2 and len(columns) == last - first + 1:
        return _("Columns %(first)s to %(last)s changed.") % {"first": first, "last": last}
    listed = get_text_list([str(column) for column in sorted(columns)], pgettext("WordFren", "and"))
    changed = ngettext("Column %(listed)s changed.", "Columns %(listed)s changed.", len(columns))
    return changed % {"listed": listed}


def _race_line(own: int, theirs: int) -> str:
    if own > theirs:
        line = _("I won the race by %(gap)s (%(own)s to %(theirs)s)")
    elif own < theirs:
        line = _("I lost the race by %(gap)s (%(own)s to %(theirs)s)")
    else:
        line = _("The race was a dead heat (%(own)s to %(theirs)s)")
    gap = points_text(abs(own - theirs))
    return "🏁 " + line % {"gap": gap, "own": thousands(own), "theirs": thousands(theirs)}


def finished(round_: Round, blocked: Set[str]) -> dict[str, Any]:
    puzzle = round_.puzzle
    accepted = [outcome for _ms, outcome in round_.accepted()]
    words = [outcome.clears[0] for outcome in accepted]
    points = sum(outcome.points for outcome in accepted)
    vocabulary = editions.vocabulary(puzzle.edition_id)
    unwanted = vocabulary.rude | blocked
    lost = [outcome for outcome in round_.lost() if outcome.word in vocabulary.accepted]
    card = share_card(title_of(round_), words, points, unwanted)
    if ghost := round_.ghost_id and races.ghost_of(round_.ghost_id, round_.result.player, blocked):
        card.append(_race_line(points, ghost.points))
    cut_off = round_.longest_wait_ms >= STALE_MS
    top_level = max((outcome.clears[-1].combo for outcome in accepted), default=1)
    moves = [masked_outcome(outcome, blocked) for outcome in accepted]
    is_today = puzzle.day == today()
    is_lesson = puzzle.mode == Mode.LESSON
    return {
        "round": round_,
        "standing": standing_of(round_),
        "points": points,
        "moves": moves,
        "moves_markup": markup.moves(moves),
        "squares": markup.squares(min(len(clear.word), 7) for clear in words),
        "longest": max((len(clear.word) for clear in words), default=0),
        "cascades": sum(len(outcome.clears) - 1 for outcome in accepted),
        "best_combo": scoring.multiplier_text(top_level) if puzzle.round_ms else None,
        "is_today": is_today,
        "tab": "archive" if puzzle.day and not is_today else puzzle.mode,
        "home": HOMES[puzzle.mode],
        "leaderboard": rounds.game_of(puzzle) if is_today and not round_.schedule else None,
        "again_label": pgettext("WordFren", "Practise")
        if round_.ranked and not ghost
        else _("Try again"),
        "lost": [masked_outcome(outcome, blocked) for outcome in lost],
        "seconds_cut_off": round(round_.longest_wait_ms / 1000) if cut_off else 0,
        "is_lesson": is_lesson,
        "daily_waits": is_lesson and not rounds.ranked_round(round_.result.player, today()),
        "share_text": "\n".join([*card, link_to([round_.result], reverse(HOMES[puzzle.mode]))]),
    }
