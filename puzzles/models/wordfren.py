"""WordFren's boards, rounds and moves."""

import uuid
from datetime import datetime, timedelta

from django.db import models

from accounts.models import Result
from puzzles.engine.grid import Placed
from puzzles.engine.wordfren.puzzle import Puzzle
from wordgames.core.days import daily_number
from wordgames.lexicon.models import Edition


class WordFrenPuzzle(models.Model):
    """The board is stored as well as its seed, so that no later generator can change it."""

    day = models.DateField(unique=True)
    letters = models.CharField(max_length=64)
    planted = models.JSONField()  # [[word, cells], …]
    grade = models.CharField(max_length=1)
    seed = models.BigIntegerField()
    weights = models.JSONField()
    par = models.PositiveIntegerField()
    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="+")
    rules_version = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"WordFren #{self.number}"

    @property
    def number(self) -> int:
        return daily_number(self.day)

    def to_engine(self) -> Puzzle:
        planted = tuple(Placed(word, tuple(map(tuple, cells))) for word, cells in self.planted)
        return Puzzle(self.letters, planted, self.grade, self.seed, self.weights, self.par)


class Round(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    result = models.OneToOneField(Result, on_delete=models.CASCADE)
    puzzle = models.ForeignKey(WordFrenPuzzle, on_delete=models.PROTECT)
    # The moves give this too; it is kept so that judging one more replays nothing.
    state = models.JSONField()
    next_number = models.PositiveSmallIntegerField(default=1)

    not_exported = ("state",)  # It would tell a player the refills to come.

    def __str__(self) -> str:
        return f"Round {self.pk}"

    @property
    def ranked(self) -> bool:
        return self.result.day is not None

    def ms_at(self, moment: datetime) -> int:
        return max((moment - self.result.started_at) // timedelta(milliseconds=1), 0)


class Move(models.Model):
    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    ms = models.PositiveIntegerField()  # the time that the server believed
    sent = models.CharField(max_length=320)  # tile ids, or a typed word
    outcome = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_move_a_number")
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"
