"""How the site's backups and its test of mail last went, and when it was last given an admin."""

from django.db import models


class Outcome(models.Model):
    """A job's latest success, or its latest failure."""

    key = models.CharField(max_length=20, primary_key=True)  # the job, and whether it failed
    at = models.DateTimeField()
    machine = models.CharField(max_length=255)
    subject = models.TextField()  # a backup's file, or the mail server
    size = models.BigIntegerField(default=0)  # in bytes
    error = models.TextField(default="")

    def __str__(self) -> str:
        return self.key
