"""Publishes editions of the dictionary, and stores every game's coming puzzles."""

from collections.abc import Callable
from datetime import date
from typing import Any

from accounts import games
from wordgames.core.days import ONE_DAY, days_from
from wordgames.lexicon import drafts
from wordgames.web.days import today

DAYS_AHEAD = 7


def publish_first_edition() -> None:
    draft = drafts.read_draft()
    drafts.publish(draft, _census(draft, None), today())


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
