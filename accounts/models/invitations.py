"""An admin's invitations to a private site, and who came by them."""

from django.db import models
from django.utils import timezone

from accounts.models.players import Player

CODE_LENGTH = 10


class SiteInvitation(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    note = models.CharField(max_length=60, blank=True)  # Only admins see it.
    places = models.PositiveSmallIntegerField()
    used = models.PositiveSmallIntegerField(default=0)  # A deleted player frees no place.
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation {self.pk}"

    @property
    def spoken_code(self) -> str:
        return f"{self.code[:5]}-{self.code[5:]}"

    @property
    def is_open(self) -> bool:
        return self.used < self.places and timezone.now() < self.expires_at


class Admission(models.Model):
    """A player who came by an invitation. Deleting the invitation shuts a guest out again."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="admission")
    invitation = models.ForeignKey(SiteInvitation, on_delete=models.CASCADE)
    admitted_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Admission {self.pk}"
