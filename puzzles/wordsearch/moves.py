"""Stores finds and hints. A move names its word or its cells, so one sent twice counts once."""

from dataclasses import dataclass
from enum import StrEnum

from django.db import transaction
from django.utils import timezone

from accounts import results
from accounts.models import Player
from puzzles.grid import Cell
from puzzles.letters import is_blocked
from puzzles.wordsearch.engine.play import time_played
from puzzles.wordsearch.models import KEY, Solve, WordSearch
from puzzles.wordsearch.progress import progress_of
from wordgames.web.days import day_of
from wordgames.web.family_mode import hidden_now


class Verdict(StrEnum):
    FOUND = "found"
    AGAIN = "again"
    MISSED = "missed"
    HINTED = "hinted"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    word: str = ""


@transaction.atomic
def try_line(
    player: Player, search: WordSearch, start: Cell, end: Cell, claimed_ms: int | None
) -> Outcome:
    """Judges the line between two cells, and stores a find. Raises NotALine if there is none."""
    placed = search.rules.judge(search.puzzle, start, end)
    solve = _resume(player, search, claimed_ms)
    outcome = Outcome(Verdict.MISSED)
    if placed and not is_blocked(placed.word, hidden_now()):
        details = {"cells": placed.cells, "played_ms": solve.played_ms}
        find, new = solve.finds.get_or_create(word=placed.word, defaults=details)
        # The same word at the same instant is a move sent again after its reply was lost.
        first_time = new or find.played_ms == claimed_ms
        outcome = Outcome(Verdict.FOUND if first_time else Verdict.AGAIN, placed.word)
    _update_result(solve)
    return outcome


@transaction.atomic
def take_hint(player: Player, search: WordSearch, number: int, claimed_ms: int | None) -> Outcome:
    """Marks the first letter of the word at this place in the list, unless it is found."""
    solve = _resume(player, search, claimed_ms)
    outcome = Outcome(Verdict.NOTHING)
    entry = next(one for one in progress_of(search, solve).entries if one.number == number)
    if entry.wanted:
        solve.hints.get_or_create(word=entry.text, defaults={"played_ms": solve.played_ms})
        outcome = Outcome(Verdict.HINTED, entry.text)
    _update_result(solve)
    return outcome


@transaction.atomic
def finish(player: Player, search: WordSearch, claimed_ms: int | None) -> Outcome:
    """Ends a solve whose last words were blocked, so that no find is left to end it."""
    _update_result(_resume(player, search, claimed_ms))
    return Outcome(Verdict.NOTHING)


def _resume(player: Player, search: WordSearch, claimed_ms: int | None) -> Solve:
    """Returns the player's solve, begun if need be, locked, and with its clock up to date."""
    now = timezone.now()
    day = search.day if search.day == day_of(now) else None
    result, _ = results.begin(player, KEY, str(search.pk), day=day)
    solve, _ = Solve.objects.select_for_update().get_or_create(
        result=result, defaults={"search": search, "moved_at": now}
    )
    if not solve.result.finished_at:
        passed = int((now - solve.moved_at).total_seconds() * 1000)
        solve.played_ms = time_played(solve.played_ms, claimed_ms, passed)
        solve.moved_at = now
        solve.save(update_fields=["played_ms", "moved_at"])
    return solve


def _update_result(solve: Solve) -> None:
    if solve.result.finished_at:
        return
    search = solve.search
    progress = progress_of(search, solve)
    facts = {
        "theme": search.title,
        "difficulty": search.difficulty,
        "found": len(progress.found),
        "total": progress.total,
        "hints": progress.hints,
        "seconds": progress.seconds,
    }
    finished_at = None if progress.left else solve.moved_at
    results.update(solve.result, facts=facts, score=len(progress.found), finished_at=finished_at)
