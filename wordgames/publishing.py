"""Publishes editions of the dictionary, and stores every game's coming puzzles."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from django.db import transaction

from accounts import games
from wordgames.core.days import ONE_DAY, days_from
from wordgames.lexicon import drafts, loading
from wordgames.lexicon.upgrading import upgraded
from wordgames.web.days import today

DAYS_AHEAD = 7


def publish_first_edition() -> None:
    draft = drafts.read_draft()
    drafts.publish(draft, _census(draft, None), today())


def load_newer_data(data: Path) -> tuple[list[str], int | None]:
    """Loads what has changed in `data/`, and publishes that alone, from tomorrow.

    Returns the names of the changed lists, and the new edition's id if one was needed.
    """
    if not any(source.in_editions for source in loading.stale(data)):
        return loading.load(data), None
    with transaction.atomic():  # Loaded but unpublished, the new lists would pass for drafts.
        before = drafts.read_draft()
        changed = loading.load(data)
        if (after := drafts.read_draft()) == before:
            return changed, None
        draft = upgraded(before, after)
        return changed, drafts.publish(draft, _census(draft, None), today() + ONE_DAY)


def publish_edition(
    draft: drafts.Draft, *, now: bool, progress: Callable[[int], object]
) -> tuple[int | None, date]:
    """Publishes the draft. Returns the edition's id (None if unchanged) and its first day."""
    census = _census(draft, progress)
    day = today()
    # Today's puzzles were published at midnight, whether or not anyone has opened them.
    _store(day)
    starts_on = day if now else day + ONE_DAY
    return drafts.publish(draft, census, starts_on), starts_on


def store_coming_puzzles() -> None:
    for day in days_from(today(), 1 + DAYS_AHEAD):
        _store(day)


def _store(day: date) -> None:
    for game in games.main():
        game.store_ahead(day)


def _census(draft: drafts.Draft, progress: games.Progress | None) -> dict[str, Any]:
    return {
        name: one for game in games.main() for name, one in game.census(draft, progress).items()
    }
