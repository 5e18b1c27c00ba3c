"""What has been worked out from a player's finished results."""

from django.db import models

from accounts.models.players import Player


class Digest(models.Model):
    """A saving of work, never a record: it may be deleted, and is then made again."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=20)
    until = models.DateTimeField()  # It covers the results that had finished by then.
    # How many those were, and their ids' sum, which show whether any has come or gone since.
    count = models.PositiveIntegerField()
    id_sum = models.BigIntegerField()
    packed = models.BinaryField()  # text, compressed

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_digest_a_name")]

    def __str__(self) -> str:
        return self.name
