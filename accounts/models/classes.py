"""Classes and their pupils."""

from django.db import models
from django.utils import timezone

from accounts.models.groups import LONGEST_NAME
from accounts.models.players import Player, User

LONGEST_PUPIL_NAME = 60


class SchoolClass(models.Model):
    """Not a `Group`, so that no page of a group can ever show a pupil."""

    name = models.CharField(max_length=LONGEST_NAME)
    teacher = models.ForeignKey(User, on_delete=models.CASCADE, related_name="classes")
    shows_scores = models.BooleanField(default=False)  # to the other pupils
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Class {self.pk}"


class Pupil(models.Model):
    school_class = models.ForeignKey(SchoolClass, on_delete=models.CASCADE, related_name="pupils")
    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_PUPIL_NAME)
    card = models.CharField(max_length=32)  # With the site's key, it gives the code on their card.

    def __str__(self) -> str:
        """Never the name, which would end up in a log."""
        return f"Pupil {self.pk}"
