"""Stored word searches, and each player's finds and hints on them."""

from functools import cached_property

from django.db import models

from accounts.models import Player, Result
from puzzles.grid import Placed
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import LONGEST_ENTRY, LONGEST_TITLE, Puzzle
from puzzles.wordsearch.engine.rules import RULES, Rules
from wordgames.lexicon.models import Edition

KEY = "wordsearch"  # in the registry of games
CODE_LENGTH = 7


class WordSearch(models.Model):
    """One grid. A day or a theme has one in force for each difficulty and language."""

    # As in its address: a date, a theme's path, that and a number, or made/ and a token.
    name = models.CharField(max_length=110)
    language = models.CharField(max_length=2, default="en")  # of the hidden words
    difficulty = models.CharField(
        max_length=6, choices=[(level.value, level.title()) for level in Difficulty]
    )
    day = models.DateField(null=True)
    theme_path = models.CharField(max_length=100)
    title = models.CharField(max_length=LONGEST_TITLE)
    grid = models.JSONField()  # rows of capitals
    words = models.JSONField()  # [[word, cells], …]
    # By word: a maker's clue, or a theme's word in the other language.
    clues = models.JSONField(default=dict)
    recipe = models.JSONField(null=True)  # what a maker asked for
    seed = models.TextField()
    edition = models.ForeignKey(Edition, on_delete=models.PROTECT)
    rules_version = models.PositiveSmallIntegerField()
    # A replaced grid is kept for the players who had begun it.
    replaced_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "puzzles"
        verbose_name_plural = "word searches"
        constraints = [
            models.UniqueConstraint(
                fields=["name", "language", "difficulty"],
                condition=models.Q(replaced_at=None),
                name="one_word_search_in_force",
            )
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.difficulty})"

    @property
    def rules(self) -> Rules:
        return RULES[self.rules_version]

    @cached_property
    def puzzle(self) -> Puzzle:
        words = (Placed(word, tuple(map(tuple, cells))) for word, cells in self.words)
        return Puzzle(tuple(self.grid), tuple(words))


class MadePuzzle(models.Model):
    """A maker's puzzle. Its first grid names the teacher's page and the pupils' link for good."""

    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="made_puzzles")
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    first = models.OneToOneField(WordSearch, models.CASCADE, related_name="+")
    edited = models.ForeignKey(WordSearch, models.SET_NULL, null=True, related_name="+")
    moved_to = models.ForeignKey(WordSearch, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "puzzles"

    def __str__(self) -> str:
        return f"Made puzzle {self.pk}"

    @property
    def latest(self) -> WordSearch:
        """The grid on the teacher's page."""
        return self.edited or self.first

    @property
    def given(self) -> WordSearch:
        """The grid that the pupils' link and the code open."""
        return self.moved_to or self.first


class Version(models.Model):
    """Says that a grid is one of a made puzzle's."""

    made = models.ForeignKey(MadePuzzle, models.CASCADE, related_name="versions")
    search = models.OneToOneField(WordSearch, models.CASCADE)

    class Meta:
        app_label = "puzzles"

    def __str__(self) -> str:
        return f"Version {self.pk}"


class Solve(models.Model):
    """One player's work on one grid, from their first find or hint."""

    result = models.OneToOneField(Result, on_delete=models.CASCADE)
    search = models.ForeignKey(WordSearch, on_delete=models.PROTECT)
    played_ms = models.PositiveIntegerField(default=0)
    moved_at = models.DateTimeField()

    class Meta:
        app_label = "puzzles"

    def __str__(self) -> str:
        return f"Solve {self.pk}"


class Find(models.Model):
    solve = models.ForeignKey(Solve, models.CASCADE, related_name="finds", db_index=False)
    word = models.CharField(max_length=LONGEST_ENTRY)
    cells = models.JSONField()
    played_ms = models.PositiveIntegerField()

    class Meta:
        app_label = "puzzles"
        constraints = [models.UniqueConstraint(fields=["solve", "word"], name="one_find_a_word")]

    def __str__(self) -> str:
        return self.word


class Hint(models.Model):
    solve = models.ForeignKey(Solve, models.CASCADE, related_name="hints", db_index=False)
    word = models.CharField(max_length=LONGEST_ENTRY)
    played_ms = models.PositiveIntegerField()

    class Meta:
        app_label = "puzzles"
        constraints = [models.UniqueConstraint(fields=["solve", "word"], name="one_hint_a_word")]

    def __str__(self) -> str:
        return self.word
