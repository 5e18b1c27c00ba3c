"""A player's statistics: their finished dailies, and each game's sheet as a page shows it."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import games
from accounts.games import Game
from accounts.models import Result
from accounts.summaries import Measure, Play, Record
from wordgames import site_days
from wordgames.pages.stats.streaks import Streak, streak_of
from wordgames.web import charts
from wordgames.web.calendars import Mark

CHARTED_DAYS = 30


@dataclass(frozen=True)
class Sheet:
    game: str
    plays: list[Play]
    today: date

    @property
    def title(self) -> str:
        return games.get(self.game).full_name

    @property
    def measure(self) -> Measure:
        return games.get(self.game).measure

    @cached_property
    def days(self) -> dict[date, Play]:
        return one_a_day(self.plays)

    @cached_property
    def streak(self) -> Streak:
        return site_streak(self.days, self.today)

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
        ends = {"least": exact(min(values)), "most": exact(max(values)), "last": exact(values[-1])}
        text = _(
            "The last %(days)s days played run from %(least)s to %(most)s. The latest is %(last)s."
        )
        return text % {"days": len(values), **ends}

    @property
    def records(self) -> list[Record]:
        return games.get(self.game).records(self.plays)

    def mark_of(self, day: date) -> Mark:
        if not (play := self.days.get(day)):
            return Mark(spoken=_("not played yet") if day == self.today else _("not played"))
        spoken = f"{self.measure.name.lower()} {self.measure.exact(play.value)}. {play.detail}"
        return Mark(look="full", note=self.measure.short(play.value), spoken=spoken)


def site_streak(days: Iterable[date], today: date) -> Streak:
    """A streak on this site, where nobody has to play a day that a change of zone cut short."""
    return streak_of(days, today, site_days.current().cut_short)


def streaks_in(results: QuerySet[Result], today: date) -> dict[Game, Streak]:
    """Returns the streak of each game that has been played, in one query."""
    rows = list(_finished(results).values_list("game", "day"))
    days = {
        game: [day for name, day in rows if name == game and day] for game in games.with_modes()
    }
    return {game: site_streak(days[game], today) for game in days if days[game]}


def plays_in(results: QuerySet[Result], unshown: Set[str]) -> dict[Game, list[Play]]:
    """Returns every game's dailies, oldest first, in one query. `unshown` words are masked."""
    plays: dict[Game, list[Play]] = {game: [] for game in games.with_modes()}
    for result in _finished(results).only("game", "day", "score", "facts").order_by("day", "pk"):
        if result.day:
            game = games.get(result.game)
            plays[game].append(game.statistic(result, result.day, unshown))
    return plays


def one_a_day(plays: list[Play]) -> dict[date, Play]:
    """Picks a play for each day: of several puzzles, the hardest that was solved."""
    levels = ["", *(level for game in games.main() for level in game.levels)]
    ordered = sorted(plays, key=lambda play: (play.day, levels.index(play.level)))
    return {play.day: play for play in ordered}


def _finished(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.filter(day__isnull=False, finished_at__lte=timezone.now())
