"""Groups, their members, past winners and reactions, and the links that carry a guest."""

from django.db import models
from django.utils import timezone

from accounts import games
from accounts.games import Game
from accounts.models.players import Player
from accounts.models.results import Result

LONGEST_NAME, LONGEST_NICKNAME, CODE_LENGTH = 40, 24, 8


class Group(models.Model):
    class Admits(models.TextChoices):
        ANYONE = "anyone"
        APPROVED = "approved"
        NOBODY = "nobody"

    name = models.CharField(max_length=LONGEST_NAME)
    code = models.CharField(max_length=CODE_LENGTH, unique=True)  # of its invitation
    admits = models.CharField(max_length=8, choices=Admits, default=Admits.ANYONE)
    # The owner's yes or no, by game. One that isn't named is on, so a new game appears by itself.
    chosen = models.JSONField(default=dict)
    timed = models.JSONField(default=dict)  # the level at which each unranked game is a race
    family_mode = models.BooleanField(default=False)
    open_week = models.DateField()  # the first Monday whose season is not yet frozen
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def games(self) -> list[games.Game]:
        return [game for game in games.with_modes() if self.chosen.get(game, not game.mode_of)]

    @property
    def shown_games(self) -> list[Game]:
        """Its games that are on. Points that the others have earned still count."""
        return [game for game in self.games if game.is_on]

    @property
    def spoken_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


class Member(models.Model):
    """A player in a group, or one who is `waiting` for an owner to let them in."""

    group = models.ForeignKey(
        Group, on_delete=models.CASCADE, related_name="members", db_index=False
    )
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=LONGEST_NICKNAME)
    nickname_key = models.CharField(max_length=64)  # the same for nicknames that read alike
    is_owner = models.BooleanField("owner", default=False)
    waiting = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "player"], name="one_place_in_a_group"),
            models.UniqueConstraint(fields=["group", "nickname_key"], name="one_member_a_nickname"),
        ]

    def __str__(self) -> str:
        return self.nickname


class Winner(models.Model):
    """A winner of a frozen season. It outlives the membership, and the account without its name."""

    group = models.ForeignKey(
        Group, on_delete=models.CASCADE, related_name="winners", db_index=False
    )
    week = models.DateField()
    player = models.ForeignKey(Player, on_delete=models.SET_NULL, null=True, related_name="+")
    nickname = models.CharField(max_length=LONGEST_NICKNAME)  # empty for a deleted account
    points = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["group", "-week"], name="winners_of_a_group")]

    def __str__(self) -> str:
        return f"Winner {self.pk}"


class Reaction(models.Model):
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    result = models.ForeignKey(Result, on_delete=models.CASCADE, related_name="+")
    emoji = models.CharField(max_length=2)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "result"], name="one_reaction_a_result")
        ]

    def __str__(self) -> str:
        return self.emoji


class DeviceLink(models.Model):
    """A one-use link that gives another browser a guest's cookie. A guest has one at a time."""

    player = models.OneToOneField(Player, on_delete=models.CASCADE, related_name="+")
    secret_hash = models.CharField(max_length=64, unique=True)
    sealed_cookie = models.CharField(max_length=86)  # unreadable without the link's secret
    expires_at = models.DateTimeField()
    spent_by = models.CharField(max_length=64, default="")  # the browser that used it

    def __str__(self) -> str:
        return f"Device link {self.pk}"
