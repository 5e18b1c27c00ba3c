"""Emailed login links."""

from django.db import models


class LoginLink(models.Model):
    """An emailed login link. It and the waiting tab have separate secrets, stored as hashes."""

    email = models.EmailField()
    token_hash = models.CharField(max_length=64, unique=True)
    wait_hash = models.CharField(max_length=64, db_index=True)  # empty if no tab waits
    number = models.PositiveSmallIntegerField()
    wrong_numbers = models.PositiveSmallIntegerField(default=0)
    browser = models.CharField(max_length=64)  # the asker's
    device = models.CharField(max_length=80)
    next_path = models.CharField(max_length=500)
    expires_at = models.DateTimeField()
    spent_at = models.DateTimeField(null=True)
    lets_asker_in = models.BooleanField(default=False)
    collected_at = models.DateTimeField(null=True)  # when the asker was logged in

    def __str__(self) -> str:
        return f"Login link {self.pk}"
