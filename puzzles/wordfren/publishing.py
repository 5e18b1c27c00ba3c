"""Makes and stores boards: the dailies, practice boards and the lesson's."""

import secrets
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from functools import partial
from threading import Lock
from typing import Any

from django.conf import settings
from django.db.models import Exists

from accounts.models import Player
from puzzles.rules_dates import version_on
from puzzles.wordfren import rounds
from puzzles.wordfren.engine import RULES_VERSION
from puzzles.wordfren.engine.generate import daily_seed, generate
from puzzles.wordfren.engine.lesson import lesson_board
from puzzles.wordfren.engine.puzzle import UNTIMED_WORDS, Puzzle
from puzzles.wordfren.engine.rules import under
from puzzles.wordfren.models import DAILY_GAMES, Mode, Round, WordFrenPuzzle
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon import editions
from wordgames.web.days import today

Fields = dict[str, Any]
_making = Lock()
# Players share the boards and meet them in order, so only as many are stored as the keenest has
# played, and never more than this: 250 hours' worth.
PRACTICE_BOARDS = 10_000


def stored(mode: str, name: str, make: Callable[[], Fields]) -> WordFrenPuzzle:
    """Returns a board, made and stored now if it is missing. Racing requests get the same row.

    One thread of a worker makes it while the others wait, so call it outside any transaction.
    """
    found = WordFrenPuzzle.objects.filter(mode=mode, name=name)
    if row := found.first():
        return row
    with _making:
        return found.first() or found.get_or_create(mode=mode, name=name, defaults=make())[0]


def fields_of(puzzle: Puzzle, title: str, edition_id: int) -> Fields:
    return asdict(puzzle) | {"edition_id": edition_id, "title": title}


def daily(day: date, mode: str = Mode.DAILY) -> WordFrenPuzzle:
    return stored(mode, day.isoformat(), partial(_make, day, mode))


def preview(day: date) -> WordFrenPuzzle:
    """Returns the published board, or else the one that would be made. It stores nothing."""
    row = stored_daily(day) if day <= today() else None
    return row or WordFrenPuzzle(mode=Mode.DAILY, **_make(day, Mode.DAILY))


def stored_daily(day: date) -> WordFrenPuzzle | None:
    return WordFrenPuzzle.objects.filter(mode=Mode.DAILY, name=day.isoformat()).first()


def store_ahead(day: date) -> None:
    """Stores the day's boards. Those of a day which is still to come are replaced."""
    for mode in DAILY_GAMES:
        board = daily(day, mode)
        if day > today():
            fields = _make(day, mode)
            # Meanwhile another instance may have stored a newer edition's, or begun the day.
            boards = WordFrenPuzzle.objects.filter(pk=board.pk, edition__lte=fields["edition_id"])
            boards.exclude(Exists(Round.objects.filter(puzzle=board))).update(**fields)


def board_from(
    lists: Vocabulary, day: date, mode: str = Mode.DAILY, version: int = RULES_VERSION
) -> Puzzle:
    puzzle = generate(daily_seed(day, settings.PUZZLE_SALT, mode), lists)
    if mode == Mode.UNTIMED:
        puzzle = replace(puzzle, round_ms=None, most_words=UNTIMED_WORDS)
    return under(puzzle, version)


def _make(day: date, mode: str) -> Fields:
    edition_id = editions.edition_on(day)
    puzzle = board_from(editions.vocabulary(edition_id), day, mode, version_on(day))
    title = f"{'Untimed' if mode == Mode.UNTIMED else 'WordFren'} #{daily_number(day)}"
    return fields_of(puzzle, title, edition_id) | {"day": day}


def next_board(player: Player) -> WordFrenPuzzle:
    """Returns the first practice board that the player hasn't met, or else any of them."""
    theirs, version = (
        rounds.rounds_of(player).filter(puzzle__mode=Mode.PRACTICE),
        version_on(today()),
    )
    met = set(theirs.values_list("puzzle__name", flat=True))
    unmet = (n for n in range(1, PRACTICE_BOARDS + 1) if _named(n, version) not in met)
    number = next(unmet, None) or secrets.randbelow(PRACTICE_BOARDS) + 1
    name = _named(number, version)

    def make() -> Fields:
        edition_id = editions.edition_on(today())
        seed = f"wordfren:{Mode.PRACTICE}:{name}:{settings.PUZZLE_SALT}"
        puzzle = under(generate(seed, editions.vocabulary(edition_id)), version)
        return fields_of(puzzle, f"WordFren practice #{number}", edition_id)

    return stored(Mode.PRACTICE, name, make)


def lesson() -> WordFrenPuzzle:
    """Returns the lesson's board. Each edition has one, as its cascade depends on the lists."""
    edition_id, version = editions.edition_on(today()), version_on(today())

    def make() -> Fields:
        puzzle = lesson_board(editions.vocabulary(edition_id), version)
        return fields_of(puzzle, "WordFren lesson", edition_id)

    return stored(Mode.LESSON, _named(edition_id, version), make)


def _named(number: int, version: int) -> str:
    """Names a numbered board. Newer rules get new boards, and old ones stay for their rounds."""
    return str(number) if version == 1 else f"{number}/{version}"
