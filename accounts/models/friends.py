"""Friendships, and refusals of friend requests."""

from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from accounts.models.players import User


class Friendship(models.Model):
    """A friendship, or until it is accepted a request. A pair has one row, whoever asked."""

    sender = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    receiver = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    accepted_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("sender", "receiver"),
                Greatest("sender", "receiver"),
                name="one_friendship_a_pair",
            ),
            models.CheckConstraint(
                condition=~models.Q(sender=models.F("receiver")), name="a_friend_is_someone_else"
            ),
        ]

    def __str__(self) -> str:
        return f"Friendship {self.pk}"

    def other_than(self, user: User) -> User:
        return self.receiver if self.sender_id == user.pk else self.sender


class Refusal(models.Model):
    """A bar on friend requests from the sender to the owner."""

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+", db_index=False)
    sender = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "sender"], name="one_refusal_a_sender")
        ]

    def __str__(self) -> str:
        return f"Refusal {self.pk}"
