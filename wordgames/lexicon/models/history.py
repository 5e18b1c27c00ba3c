"""Who changed what in the lists. `lexicon.history` writes these."""

from django.conf import settings
from django.db import models


class ChangeSet(models.Model):
    """One save, bulk action or import. It is undone as a whole."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    by_command = models.BooleanField(default=False)
    reason = models.CharField("what was done", max_length=200)
    made_at = models.DateTimeField("when", auto_now_add=True)
    size = models.PositiveIntegerField("rows", default=0)
    undoes = models.OneToOneField("self", models.SET_NULL, null=True, related_name="undone_by")

    class Meta:
        ordering = ["-pk"]
        verbose_name = "change"
        verbose_name_plural = "history"

    def __str__(self) -> str:
        return self.reason

    @property
    def author_name(self) -> str:
        """Their username, or else the start of their address, which is never shown whole."""
        if self.by_command or not self.author:
            return "command line" if self.by_command else "a deleted account"
        mailbox = self.author.email.rpartition("@")[0]
        return self.author.username or f"{mailbox} (account {self.author.pk})"


class Change(models.Model):
    """One row, before and after. None means that it wasn't there."""

    change_set = models.ForeignKey(ChangeSet, models.CASCADE, related_name="changes")
    table = models.CharField(max_length=20)  # the model's name
    row_id = models.BigIntegerField()
    label = models.CharField(max_length=100)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["table", "row_id"], name="change_by_row")]

    def __str__(self) -> str:
        return self.label
