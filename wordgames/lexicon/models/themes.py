"""Word Search's themes and their Spanish, and WordFren's worlds."""

from django.db import models

from wordgames.lexicon.models.lists import LONGEST_WORD


class ThemeGroup(models.Model):
    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=60)
    title_es = models.CharField("Spanish title", max_length=60, blank=True, default="")

    def __str__(self) -> str:
        return self.title


class Theme(models.Model):
    path = models.CharField(max_length=100, unique=True, help_text="group/name")
    title = models.CharField(max_length=60)
    title_es = models.CharField("Spanish title", max_length=60, blank=True, default="")
    words = models.TextField(help_text="One word a line.")
    senses = models.TextField(
        blank=True,
        default="",
        help_text="For a word with several meanings, a line such as “crane: bird” puts the one "
        "that holds those words first on its card. It acts at once.",
    )

    def __str__(self) -> str:
        return self.title

    @property
    def cues(self) -> dict[str, str]:
        """By word, the words that pick out the meaning that this theme has in mind."""
        lines = (line.partition(":") for line in self.senses.lower().splitlines())
        return {word.strip(): cue.strip() for word, _, cue in lines if word.strip()}


class Translation(models.Model):
    """A word's Spanish. It belongs to a theme, since the sense depends on it: bat, crane, bass."""

    theme = models.ForeignKey(Theme, models.CASCADE, related_name="translations")
    word = models.CharField(max_length=LONGEST_WORD)
    spanish = models.CharField(
        max_length=40, help_text="As it is spelled: águila, estrella de mar."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["theme", "word"], name="one_translation")]

    def __str__(self) -> str:
        return self.word


class World(models.Model):
    class Table(models.TextChoices):
        GENTLE = "gentle"
        MIXED = "mixed"
        HARSH = "harsh"

    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=60)
    blurb = models.CharField(max_length=200, blank=True)
    position = models.PositiveSmallIntegerField(help_text="Worlds open in this order.")
    table = models.CharField(
        "letter table",
        max_length=6,
        choices=Table,
        default=Table.GENTLE,
        help_text="The harsher it is, the more Q, X and Z fall.",
    )
    words = models.TextField(help_text="One word a line.")

    class Meta:
        ordering = ["position", "slug"]

    def __str__(self) -> str:
        return self.title
