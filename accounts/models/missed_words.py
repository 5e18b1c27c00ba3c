"""The words that a player has missed in the quiz."""

from django.db import models

from accounts.models.players import Player


class MissedWord(models.Model):
    """A word that the quiz asks again, at growing intervals, until it is learned."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+", db_index=False)
    word = models.CharField(max_length=32)
    missed_on = models.DateField()  # the latest time
    times_right = models.PositiveSmallIntegerField(default=0)  # since then, when it was due
    due_on = models.DateField(null=True)  # None once it is learned

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "word"], name="one_missed_word_a_player")
        ]

    def __str__(self) -> str:
        return self.word
