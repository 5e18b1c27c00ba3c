"""The result: what every game stores about one play."""

from django.db import models
from django.utils import timezone

from accounts import games
from accounts.fields import ScoreField
from accounts.models.players import Player

ON_BOARDS = models.Q(listed=True, hidden=False)
# Only an all-time query names `week` like this, so no shorter period strays onto its index.
EVER_COUNTED = models.Q(week__isnull=False, hidden=False)
NOT_SUSPENDED = models.Q(player__user=None) | models.Q(player__user__is_active=True)


class Result(models.Model):
    """One player's go at one puzzle, from its first move.

    A game's own rows point here and never at the player, so play changes hands in one update.
    """

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    game = models.CharField(max_length=20, choices=games.choices)
    # What a player may have only one of, such as a day's roll. Null is for practice.
    slot = models.CharField(max_length=40, null=True)  # noqa: DJ001
    # The day that it counts for: set only for a daily puzzle that was begun on its own day.
    day = models.DateField(null=True)
    # The first days of its week and month, so that each board is one run of an index.
    week = models.DateField(null=True)
    month = models.DateField(null=True)
    listed = models.BooleanField(default=False)  # ranked, and within the limit on guests
    hidden = models.BooleanField(default=False, help_text="Off the boards and friends’ pages.")
    score = ScoreField(default=0)  # higher is better
    facts = models.JSONField(default=dict)  # the game's summary, for pages to show
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)  # lies ahead while a clock is running

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "slot"], name="one_result_a_slot")
        ]
        indexes = [
            models.Index(fields=["player", "day"], name="results_of_a_players_day"),
            models.Index(fields=["started_at", "player", "game"], name="results_by_start"),
            models.Index(
                fields=["player", "game", "-score", "id"],
                name="best_of_a_player",
                condition=EVER_COUNTED,
            ),
            models.Index(fields=["game", "-score", "id"], name="board_ever", condition=ON_BOARDS),
            *(
                models.Index(
                    fields=["game", period, "-score", "id"],
                    name=f"board_{period}",
                    condition=ON_BOARDS,
                )
                for period in ("day", "week", "month")
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_game_display()} result {self.pk}"

    @property
    def finished(self) -> bool:
        return self.finished_at is not None and self.finished_at <= timezone.now()
