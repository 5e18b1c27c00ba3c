"""Rounds that have no clock."""

from puzzles.wordfren.models import Mode, WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from tests.support.wordfren import letters_of
from wordgames.web.days import today


def rig_untimed(rows, **changes):
    """Today's untimed board becomes these rows, with refills of V."""
    boards = WordFrenPuzzle.objects.filter(pk=daily(today(), Mode.UNTIMED).pk)
    boards.update(letters=letters_of(rows), weights={"v": 1}, **changes)
