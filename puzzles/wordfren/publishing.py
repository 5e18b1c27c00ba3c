"""Makes and stores the daily boards."""

from dataclasses import asdict
from datetime import date
from typing import Any

from django.conf import settings

from puzzles.engine.wordfren import RULES_VERSION
from puzzles.engine.wordfren.generate import daily_seed, generate
from puzzles.engine.wordfren.puzzle import Puzzle
from puzzles.models import WordFrenPuzzle
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon import editions
from wordgames.web.dailies import today


def daily(day: date) -> WordFrenPuzzle:
    """The day's board, stored now if it is missing. Racing requests end with the same row."""
    stored = WordFrenPuzzle.objects.filter(day=day).first()
    return stored or WordFrenPuzzle.objects.get_or_create(day=day, defaults=_make(day))[0]


def preview(day: date) -> WordFrenPuzzle:
    """The published board, or else the one that would be made now. It stores nothing."""
    stored = WordFrenPuzzle.objects.filter(day=day).first() if day <= today() else None
    return stored or WordFrenPuzzle(day=day, **_make(day))


def store_ahead(day: date) -> None:
    """Store the day's board. That of a day which is still to come is replaced."""
    fields = _make(day)
    if day > today():
        WordFrenPuzzle.objects.update_or_create(day=day, defaults=fields)
    else:
        WordFrenPuzzle.objects.get_or_create(day=day, defaults=fields)


def board_from(lists: Vocabulary, day: date) -> Puzzle:
    return generate(daily_seed(day, settings.PUZZLE_SALT), lists)


def _make(day: date) -> dict[str, Any]:
    edition_id = editions.edition_on(day)
    puzzle = board_from(editions.vocabulary(edition_id), day)
    return asdict(puzzle) | {"edition_id": edition_id, "rules_version": RULES_VERSION}
