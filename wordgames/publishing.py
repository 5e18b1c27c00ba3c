"""Publishes editions and stores the coming puzzles: the one place that knows all three games."""

from collections.abc import Callable
from datetime import date

from django.conf import settings

from puzzles.wordfren import publishing as wordfren
from puzzles.wordsearch import publishing as wordsearch
from rolls.engine import census_file
from rolls.engine.census import take_census
from wordgames.core.days import ONE_DAY, days_from
from wordgames.lexicon import drafts
from wordgames.web.days import today

DAYS_AHEAD = 7


def publish_first_edition() -> None:
    draft = drafts.read_draft()
    path = settings.DATA_DIR / census_file.NAME
    shipped = path.exists() and census_file.read(
        path.read_text(), draft.enable, draft.blocked, draft.origins
    )
    census = shipped or take_census(draft.enable, draft.blocked, origins=draft.origins).to_json()
    drafts.publish(draft, census, today())


def publish_edition(
    draft: drafts.Draft, *, now: bool, progress: Callable[[int], object]
) -> tuple[int | None, date]:
    """The new edition's id, or None if nothing has changed, and the day on which it starts."""
    census = take_census(draft.enable, draft.blocked, progress, origins=draft.origins).to_json()
    day = today()
    # Today's puzzles were published at midnight, whether or not anyone has opened them.
    _store(day)
    starts_on = day if now else day + ONE_DAY
    return drafts.publish(draft, census, starts_on), starts_on


def store_coming_puzzles() -> None:
    for day in days_from(today(), 1 + DAYS_AHEAD):
        _store(day)


def _store(day: date) -> None:
    wordfren.store_ahead(day)
    wordsearch.store_ahead(day)
