"""Players' reports of words."""

from django.db import models
from django.utils.translation import gettext_lazy

from wordgames.lexicon.models.lists import LONGEST_WORD


class Report(models.Model):
    """All the reports of one kind about one word."""

    class Kind(models.TextChoices):
        MISSING = "missing", gettext_lazy("It should count, but doesn’t")
        NOT_A_WORD = "not-a-word", gettext_lazy("It isn’t a word")
        OFFENSIVE = "offensive", gettext_lazy("It is offensive")
        DEFINITION = "definition", gettext_lazy("Its card is wrong")

    word = models.CharField(max_length=LONGEST_WORD)
    kind = models.CharField(max_length=12, choices=Kind)
    times = models.PositiveIntegerField(default=0)
    last_at = models.DateTimeField("last made", auto_now_add=True)
    closed = models.BooleanField(default=False)

    untracked = ("times", "last_at")  # Players change these, so the history leaves them out.

    class Meta:
        ordering = ["-times", "-last_at"]
        constraints = [models.UniqueConstraint(fields=["word", "kind"], name="one_report_a_kind")]

    def __str__(self) -> str:
        return f"{self.word} ({self.kind})"
