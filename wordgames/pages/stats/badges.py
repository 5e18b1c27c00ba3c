"""Badges. They are worked out from a player's finished results, and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import games, results
from accounts.games import Game
from accounts.models import Player, Result
from accounts.plain_queries import finished_days
from accounts.summaries import Badge, Ladder
from wordgames.pages.stats.sheets import site_streak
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
    now = timezone.now()
    finished = _finished_by(player, now)
    return [
        Shelf(None, _measured(LADDERS, _figures(finished_days(player, now)))),
        *(
            Shelf(game, _measured(game.ladders, _figures_in(game, finished, player)))
            for game in games.switched_on()
            if game.ladders
        ),
    ]


def earned_by(result: Result, player: Player | None) -> list[Medal]:
    """Returns the badges that this result was the first to reach, so later play changes nothing."""
    assert result.finished_at is not None
    game = games.get(games.get(result.game).mode_of or result.game)
    played = finished_days(player, result.finished_at)
    earlier = [one for one in played if one[0] != result.pk]
    new = _reached(LADDERS, _figures(earlier), _figures(played)) if result.day else []
    finished = _finished_by(player, result.finished_at)
    after = _figures_in(game, finished, player)
    if _reached(game.ladders, dict.fromkeys(after, 0), after):
        has_played = any(game in (key, games.get(key).mode_of) for _id, key, _day in earlier)
        others = finished.exclude(pk=result.pk) if has_played else finished.none()
        before = _figures_in(game, others, player)
        new += _reached(game.ladders, before, after)
    return new


def _finished_by(player: Player | None, moment: datetime) -> QuerySet[Result]:
    return results.held_by(player).filter(finished_at__lte=moment)


def _reached(
    ladders: Iterable[Ladder], before: Mapping[str, int], after: Mapping[str, int]
) -> list[Medal]:
    return [
        _medal(badge, after[key])
        for key, _title, badges in ladders
        for badge in badges
        if before[key] < badge.goal <= after[key]
    ]


def _figures_in(game: Game, finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
    modes = [one for one in games.with_modes() if game in (one, one.mode_of)]
    return game.figures(finished.filter(game__in=modes), player)


def _measured(ladders: Iterable[Ladder], figures: Mapping[str, int]) -> list[Climb]:
    return [
        Climb(str(title), figures[key], [_medal(badge, figures[key]) for badge in badges])
        for key, title, badges in ladders
    ]


def _medal(badge: Badge, figure: int) -> Medal:
    goal, name, task = badge
    return Medal(str(name), str(task) % {"goal": thousands(goal)}, goal, figure >= goal)


def _figures(finished: Iterable[tuple[int, str, date | None]]) -> dict[str, int]:
    days: defaultdict[date, set[str]] = defaultdict(set)
    for _id, game, day in finished:
        if day:
            days[day].add(game)
    every_game = set(map(str, games.switched_on()))
    return {
        "days": len(days),
        "streak": site_streak(days, today()).best,
        "full days": sum(played >= every_game for played in days.values()),
    }
