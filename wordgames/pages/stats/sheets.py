"""One game's statistics, as a page shows them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

from accounts.models import Game
from wordgames.pages.stats.history import LEVELS, Play, one_a_day
from wordgames.pages.stats.streaks import Streak, streak_of
from wordgames.web import charts
from wordgames.web.calendars import Mark
from wordgames.web.tags import duration, thousands

CHARTED_DAYS = 30


class Measure(NamedTuple):
    """What a game's number is, and how to write and draw it."""

    name: str
    note: str
    exact: Callable[[int], str]
    short: Callable[[int], str]
    axis: Callable[[Sequence[int]], charts.Axis]


def _short_time(seconds: int) -> str:
    return duration(seconds) if seconds < 3600 else f"{seconds // 3600}h"


_RATING = Measure(
    "Score", "Out of 10,000. Par is 5,000.", thousands, charts.short, charts.rating_axis
)
_TIME = Measure(
    "Time",
    "Each day’s hardest solved puzzle. Lower is faster.",
    duration,
    _short_time,
    charts.time_axis,
)
_POINTS = Measure(
    "Score",
    "The scale multiplies, so that small and huge rolls both fit.",
    thousands,
    charts.short,
    charts.power_axis,
)


class Record(NamedTuple):
    name: str
    value: str
    play: Play | None = None


@dataclass(frozen=True)
class Sheet:
    game: Game
    plays: list[Play]
    today: date

    @property
    def title(self) -> str:
        return "Untimed WordFren" if self.game == Game.UNTIMED else self.game.label

    @property
    def measure(self) -> Measure:
        return {Game.WORDSEARCH: _TIME, Game.ROLL: _POINTS}.get(self.game, _RATING)

    @cached_property
    def days(self) -> dict[date, Play]:
        return one_a_day(self.plays)

    @cached_property
    def streak(self) -> Streak:
        return streak_of(self.days, self.today)

    @cached_property
    def recent(self) -> list[tuple[Play, str]]:
        """The charted plays, oldest first, each with its value in full."""
        plays = list(self.days.values())[-CHARTED_DAYS:]
        return [(play, self.measure.exact(play.value)) for play in plays]

    @cached_property
    def chart(self) -> charts.Chart:
        values = [play.value for play, _ in self.recent]
        return charts.chart_of(values, self.measure.axis(values))

    @property
    def chart_in_words(self) -> str:
        values, exact = [play.value for play, _ in self.recent], self.measure.exact
        if len(values) == 1:
            return f"One day so far: {exact(values[0])}."
        return (
            f"The last {len(values)} days played run from {exact(min(values))} "
            f"to {exact(max(values))}. The latest is {exact(values[-1])}."
        )

    @property
    def records(self) -> list[Record]:
        if self.game == Game.WORDSEARCH:
            levels = ([play for play in self.plays if play.level == level] for level in LEVELS)
            fastest = (min(plays, key=lambda play: play.value) for plays in levels if plays)
            return [Record(f"Fastest on {one.level}", duration(one.value), one) for one in fastest]
        best = max(self.plays, key=lambda play: play.value)
        # The median, since one lucky roll would swamp a mean.
        typical = median_low(play.value for play in self.plays)
        records = [Record("Best score", thousands(best.value), best)]
        if len(self.plays) > 2:
            records.append(Record("Typical score", thousands(typical)))
        return records

    def mark_of(self, day: date) -> Mark:
        if not (play := self.days.get(day)):
            return Mark(spoken="not played yet" if day == self.today else "not played")
        spoken = f"{self.measure.name.lower()} {self.measure.exact(play.value)}. {play.detail}"
        return Mark(look="full", note=self.measure.short(play.value), spoken=spoken)
