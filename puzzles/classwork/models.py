"""Lists, work, and pupils' answers. Play on a grid or a board is stored by its own game."""

from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts import results
from accounts.models import Player, Pupil, Result, SchoolClass
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordsearch import maker
from puzzles.wordsearch.engine.puzzle import LONGEST_TITLE
from puzzles.wordsearch.models import WordSearch


class Words(models.Model):
    title = models.CharField(max_length=LONGEST_TITLE)
    language = models.CharField(max_length=2)
    entries = models.JSONField()  # [[word, clue], …], where a clue may be empty
    notes = models.JSONField(default=list)  # on how it was read, as its writer was told
    nonce = models.CharField(max_length=64, default="")  # of its form, against a double tap
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word, _clue in self.entries)

    @property
    def clues(self) -> dict[str, str]:
        return {word: clue for word, clue in self.entries if clue}


class WordList(Words):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"List {self.pk}"


class Kind(models.TextChoices):
    SPELLING = "spelling", pgettext_lazy("work", "Spelling")
    MEANINGS = "meanings", pgettext_lazy("work", "Meanings")
    SEARCH = "search", pgettext_lazy("work", "Word search")
    SEARCH_BY_CLUES = "clues", pgettext_lazy("work", "Word search with clues")
    WORDFREN = "wordfren", pgettext_lazy("work", "WordFren")
    WORDFREN_TIMED = "timed", pgettext_lazy("work", "WordFren with a clock")


DRILLS = (Kind.SPELLING, Kind.MEANINGS)
SEARCHES = (Kind.SEARCH, Kind.SEARCH_BY_CLUES)


class Work(Words):
    """It has its own copy of the words, so editing a list changes nothing under a pupil."""

    school_class = models.ForeignKey(SchoolClass, on_delete=models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    due = models.DateField()
    for_all = models.BooleanField(default=True)  # including pupils who join later
    pupils = models.ManyToManyField(Pupil, related_name="+")  # unless it is for all
    left_out = models.JSONField(default=list)  # [[word, a key of `kinds.REASONS`], …]
    search = models.OneToOneField(WordSearch, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Work {self.pk}"


class Board(models.Model):
    """One of the WordFren boards over which a work's words are spread."""

    work = models.ForeignKey(Work, on_delete=models.CASCADE, related_name="boards")
    puzzle = models.OneToOneField(WordFrenPuzzle, on_delete=models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Board {self.pk}"


class Attempt(models.Model):
    """A pupil's go at Spelling or Meanings."""

    work = models.ForeignKey(Work, on_delete=models.CASCADE, related_name="+", db_index=False)
    pupil = models.ForeignKey(Pupil, on_delete=models.CASCADE, related_name="+")
    answers = models.JSONField(default=list)  # each a `drill.Answer`
    played_ms = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "pupil"], name="one_attempt_a_work")]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"


# Signals, because work also goes when its class or its teacher does.
@receiver(post_delete, sender=Work)
def _delete_grid(instance: Work, **rest: Any) -> None:
    if instance.search_id:
        maker.remove(WordSearch.objects.filter(pk=instance.search_id))


@receiver(post_delete, sender=Board)
def _delete_board(instance: Board, **rest: Any) -> None:
    played = Result.objects.filter(round__puzzle=instance.puzzle_id)
    results.lock_play(played)
    played.delete()
    WordFrenPuzzle.objects.filter(pk=instance.puzzle_id).delete()
