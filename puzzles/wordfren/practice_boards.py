"""The boards that belong to no day: practice boards and the lesson's."""

import secrets

from django.conf import settings

from accounts.models import Player
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.lesson import lesson_board
from puzzles.wordfren.models import Mode, WordFrenPuzzle
from wordgames.lexicon import editions
from wordgames.web.days import today

# Players share the boards and meet them in order, so only as many are stored as the keenest has
# played, and never more than this: 250 hours' worth.
PRACTICE_BOARDS = 10_000


def next_board(player: Player) -> WordFrenPuzzle:
    """Returns the first practice board that the player hasn't met, or else any of them."""
    theirs = rounds.rounds_of(player).filter(puzzle__mode=Mode.PRACTICE)
    met = set(theirs.values_list("puzzle__name", flat=True))
    unmet = (number for number in range(1, PRACTICE_BOARDS + 1) if str(number) not in met)
    number = next(unmet, None) or secrets.randbelow(PRACTICE_BOARDS) + 1

    def make() -> publishing.Fields:
        edition_id = editions.edition_on(today())
        seed = f"wordfren:{Mode.PRACTICE}:{number}:{settings.PUZZLE_SALT}"
        puzzle = generate(seed, editions.vocabulary(edition_id))
        return publishing.fields_of(puzzle, f"WordFren practice #{number}", edition_id)

    return publishing.stored(Mode.PRACTICE, str(number), make)


def lesson() -> WordFrenPuzzle:
    """Returns the lesson's board. Each edition has one, as its cascade depends on the lists."""
    edition_id = editions.edition_on(today())

    def make() -> publishing.Fields:
        puzzle = lesson_board(editions.vocabulary(edition_id))
        return publishing.fields_of(puzzle, "WordFren lesson", edition_id)

    return publishing.stored(Mode.LESSON, str(edition_id), make)
