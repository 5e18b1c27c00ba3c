"""Rooms, the seats in them, and each seat's go at a board."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Group, Player, Result, SchoolClass
from accounts.models.groups import LONGEST_NICKNAME

CODE_LENGTH = 6


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"


def phase_at(now: datetime, starts_at: datetime | None, ends_at: datetime | None) -> Phase:
    """The clock alone moves a room on, so no process has to be alive at the right moment."""
    if not (starts_at and ends_at):
        return Phase.LOBBY
    if now >= ends_at:
        return Phase.RESULTS
    return Phase.COUNTDOWN if now < starts_at else Phase.PLAYING


class Room(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    secret = models.CharField(max_length=32)  # Its pages poll with it, so polls can't find codes.
    group = models.ForeignKey(Group, on_delete=models.CASCADE, null=True, related_name="+")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, null=True, related_name="+")
    game = models.CharField(max_length=30)  # a `LiveGame`'s key
    options = models.JSONField(default=dict)
    family_mode = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    boards = models.PositiveSmallIntegerField(default=1)  # in a match
    board = models.PositiveSmallIntegerField(default=0)  # the one in hand, from 1
    turn = models.PositiveIntegerField(default=0)  # boards begun, in all its matches
    puzzle = models.JSONField(default=dict)  # what the game keeps of the board in hand
    starts_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0)  # It rises with every change that shows.
    active_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Room {self.pk}"

    @property
    def phase(self) -> Phase:
        return phase_at(timezone.now(), self.starts_at, self.ends_at)

    @property
    def spoken_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


class Seat(models.Model):
    """A player's place in a room. It stays when they leave, so that they can come back to it."""

    room = models.ForeignKey(Room, on_delete=models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=LONGEST_NICKNAME)
    nickname_key = models.CharField(max_length=64)
    colour = models.PositiveSmallIntegerField()
    is_host = models.BooleanField(default=False)
    may_stand_in = models.BooleanField(default=True)  # for the host
    away = models.BooleanField(default=False)
    gone = models.BooleanField(default=False)  # They left, or were removed.
    removed = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_seat_in_a_room"),
            models.UniqueConstraint(fields=["room", "nickname_key"], name="one_seat_a_nickname"),
        ]

    def __str__(self) -> str:
        return self.nickname


class Go(models.Model):
    """A seat's play on one board of the match, from when that board is first sent."""

    seat = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="goes", db_index=False)
    board = models.PositiveSmallIntegerField()
    # Only if the game stores its play as a result, which then outlives the room.
    result = models.OneToOneField(Result, on_delete=models.SET_NULL, null=True, related_name="+")
    score = models.PositiveIntegerField(default=0)
    ms = models.PositiveIntegerField(default=0)  # of its last word, if the quicker wins a tie
    words = models.JSONField(default=list)  # [[word, worth, whatever else the game keeps], …]
    ends_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "board"], name="one_go_at_a_board")]

    def __str__(self) -> str:
        return f"Go {self.pk}"


# A signal, because a room also goes when its group or its class does.
@receiver(pre_delete, sender=Room)
def _lock_room(instance: Room, **rest: Any) -> None:
    """Django deletes the goes first, which could deadlock with a move that holds the room."""
    Room.objects.select_for_update().filter(pk=instance.pk).exists()
