"""The counts behind rate limits."""

from django.db import models


class RateCounter(models.Model):
    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    ends = models.BigIntegerField()  # in seconds since 1970

    def __str__(self) -> str:
        return self.key
