"""Badges. They are worked out from a player's finished results, and never stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import games, results
from accounts.games import Game
from accounts.models import Player, Result
from accounts.summaries import Badge, Ladder
from wordgames.pages.stats.streaks import streak_of
from wordgames.web.days import today
from wordgames.web.tags import thousands

_DAYS, _STREAK = _("Play a daily on %(goal)s days"), _("Reach a streak of %(goal)s days")
LADDERS = (
    Ladder(
        "days",
        _("Days played"),
        [
            Badge(1, pgettext_lazy("a badge", "First step"), _("Finish a daily game")),
            Badge(20, pgettext_lazy("a badge", "Regular"), _DAYS),
            Badge(100, pgettext_lazy("a badge", "Old friend"), _DAYS),
        ],
    ),
    Ladder(
        "streak",
        _("Best streak"),
        [
            Badge(3, pgettext_lazy("a badge", "Spark"), _STREAK),
            Badge(7, pgettext_lazy("a badge", "Flame"), _STREAK),
            Badge(30, pgettext_lazy("a badge", "Bonfire"), _STREAK),
        ],
    ),
    Ladder(
        "full days",
        _("Days with every game"),
        [
            Badge(1, pgettext_lazy("a badge", "Full house"), _("Finish every game in one day")),
            Badge(
                10, pgettext_lazy("a badge", "All-rounder"), _("Finish every game on %(goal)s days")
            ),
        ],
    ),
)


class Medal(NamedTuple):
    """A badge as one player sees it."""

    name: str
    task: str
    goal: int
    earned: bool


@dataclass(frozen=True)
class Climb:
    """How far a player is up a ladder."""

    title: str
    figure: int
    medals: list[Medal]

    @property
    def next_medal(self) -> Medal | None:
        return next((medal for medal in self.medals if not medal.earned), None)


class Shelf(NamedTuple):
    game: Game | None  # None for the badges of all the games together
    climbs: list[Climb]


def shelves_of(player: Player | None) -> list[Shelf]:
    finished = _finished_by(player, timezone.now())
    owners = [None, *(game for game in games.main() if game.ladders)]
    return [Shelf(game, _climbs(game, finished, player)) for game in owners]


def earned_by(result: Result, player: Player | None) -> list[Medal]:
    """Returns the badges that this result was the first to reach, so later play changes nothing."""
    assert result.finished_at is not None
    game = games.get(result.game)
    after = _finished_by(player, result.finished_at)
    before = after.exclude(pk=result.pk)
    new = []
    for owner in [*[None] * bool(result.day), games.get(game.mode_of or game)]:
        if held := _earned(_climbs(owner, after, player)):
            had = _earned(_climbs(owner, before, player))
            new += [medal for medal in held if medal not in had]
    return new


def _finished_by(player: Player | None, moment: datetime) -> QuerySet[Result]:
    return results.held_by(player).filter(finished_at__lte=moment)


def _earned(climbs: Iterable[Climb]) -> list[Medal]:
    return [medal for climb in climbs for medal in climb.medals if medal.earned]


def _climbs(game: Game | None, finished: QuerySet[Result], player: Player | None) -> list[Climb]:
    if game is None:
        return _measured(LADDERS, _figures(finished))
    modes = [one for one in games.with_modes() if game in (one, one.mode_of)]
    return _measured(game.ladders, game.figures(finished.filter(game__in=modes), player))


def _measured(ladders: Iterable[Ladder], figures: Mapping[str, int]) -> list[Climb]:
    return [
        Climb(
            str(title),
            figures[key],
            [
                Medal(str(name), str(task) % {"goal": thousands(goal)}, goal, figures[key] >= goal)
                for goal, name, task in badges
            ],
        )
        for key, title, badges in ladders
    ]


def _figures(finished: QuerySet[Result]) -> dict[str, int]:
    played = Count("game", distinct=True, filter=Q(game__in=games.main()))
    days = dict(finished.exclude(day=None).values_list("day").annotate(games=played))
    return {
        "days": len(days),
        "streak": streak_of(filter(None, days), today()).best,
        "full days": sum(count == len(games.main()) for count in days.values()),
    }
