"""A group's page as one member sees it: today's table, the season and the past winners.

Its queries are the same however many members and days there are.
"""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import games, results
from accounts.groups import names, points, reactions, seasons
from accounts.models import Member, Result
from accounts.summaries import Highlight
from wordgames.core.days import week_of
from wordgames.lexicon.blocks import masked
from wordgames.lexicon.cards import Dictionary

ROWS, WEEKS = 12, 8  # that are shown until the viewer asks for all
LONGEST_FIGURE = 7
_NO_POINTS = seasons.Standing(0, 0, [0] * 7)


class Person(NamedTuple):
    id: int  # the player's
    name: str
    own: bool

    @property
    def hue(self) -> int:
        return self.id % 5


@dataclass
class Cell:
    game: games.Game
    result_id: int = 0  # 0 until they have finished
    figure: str = ""
    exact: str = ""
    level: str = ""
    best: bool = False
    word: str = ""  # This and the race are empty until the viewer has had their own go.
    race_path: str = ""
    reactions: dict[str, int] = field(default_factory=dict)
    own_reaction: str = ""


class Row(NamedTuple):
    person: Person
    points: int
    cells: list[Cell]


class SeasonRow(NamedTuple):
    person: Person
    place: int  # 0 with no points
    total: int
    days: list[tuple[int, bool]]  # each day's points, and whether they count


class PastSeason(NamedTuple):
    week: date
    names: list[str]
    points: int


class Table:
    def __init__(self, viewer: Member, day: date, dictionary: Dictionary, *, whole: bool) -> None:
        self.viewer, self.group, self.day, self.whole = viewer, viewer.group, day, whole
        self.blocked, self.unwanted = dictionary.blocked, dictionary.unwanted
        self.games, self.week = self.group.shown_games, week_of(day)
        members = self.group.members.filter(waiting=False).exclude(player__user__is_active=False)
        self.nicknames = dict(members.order_by("pk").values_list("player_id", "nickname"))
        self.standings = seasons.standings([self.group], self.week)[self.group.pk]
        marks = seasons.marks_in([self.group], day, day, timezone.now(), since_joining=False)
        self.marks = {game: marks.get((self.group.pk, game, day), {}) for game in self.games}
        own = results.of_day(viewer.player, day)
        self.own_results = {key: result for key, result in own.items() if result.finished}

    @property
    def size(self) -> int:
        return len(self.nicknames)

    @property
    def more(self) -> bool:
        """Whether anything was left out."""
        return not self.whole and (self.size > ROWS or len(self._past) > WEEKS)

    @cached_property
    def _games_played(self) -> Counter[int]:
        return Counter(who for marks in self.marks.values() for who in marks)

    @property
    def played(self) -> int:
        return len(self._games_played)

    @cached_property
    def rows(self) -> list[Row]:
        weekday = self.day.weekday()
        earned = {who: standing.days[weekday] for who, standing in self.standings.items()}
        order = sorted(
            self.nicknames, key=lambda who: (-earned.get(who, 0), -self._games_played[who])
        )
        shown = self._cut(order)
        cells = self._cells(shown)
        return [
            Row(
                self._person(who),
                earned.get(who, 0),
                [cells.get((who, game)) or Cell(game) for game in self.games],
            )
            for who in shown
        ]

    @cached_property
    def only_mine(self) -> list[tuple[games.Game, list[str]]]:
        """For each game that the viewer and another have played, the words that only they found."""
        found = []
        for game, marks in self.marks.items():
            if game in self.own_results and marks.keys() - {self.viewer.player_id}:
                others = self._todays().filter(game=game).exclude(player=self.viewer.player_id)
                words = game.only_found(
                    self.own_results[game], Result.objects.filter(pk__in=others.values("pk"))
                )
                found.append((game, [word for word in words if word not in self.blocked]))
        return [(game, words) for game, words in found if words]

    @cached_property
    def season(self) -> list[SeasonRow]:
        order = sorted(self.nicknames, key=lambda who: -self.standings.get(who, _NO_POINTS).total)
        rows = []
        for who in self._cut(order):
            place, total, days = self.standings.get(who, _NO_POINTS)
            counted = points.counted_days(days)
            marked = [(earned, day in counted) for day, earned in enumerate(days)]
            rows.append(SeasonRow(self._person(who), place, total, marked))
        return rows

    @property
    def podium(self) -> list[SeasonRow]:
        return [row for row in self.season[:3] if row.place]

    @property
    def past(self) -> list[PastSeason]:
        return self._past if self.whole else self._past[:WEEKS]

    @cached_property
    def _past(self) -> list[PastSeason]:
        winners = self.group.winners.order_by("-week", "pk")
        if not self.whole:
            weeks = winners.order_by("-week").values("week").distinct()[: WEEKS + 1]
            winners = winners.filter(week__in=weeks)
        seasons_won = groupby(
            winners.values_list("week", "points", "nickname"), lambda row: row[:2]
        )
        return [
            PastSeason(
                week, [self._name(name) or _("Former member") for *_row, name in rows], total
            )
            for (week, total), rows in seasons_won
        ]

    def _cut(self, order: list[int]) -> list[int]:
        own = self.viewer.player_id
        return [who for place, who in enumerate(order) if self.whole or place < ROWS or who == own]

    def _name(self, nickname: str) -> str:
        return names.shown(nickname, self.blocked)

    def _person(self, who: int) -> Person:
        return Person(who, self._name(self.nicknames[who]), who == self.viewer.player_id)

    def _todays(self) -> QuerySet[Result]:
        return seasons.results_in([self.group], day=self.day, finished_at__lte=timezone.now())

    def _cells(self, shown: list[int]) -> dict[tuple[int, games.Game], Cell]:
        todays = list(self._todays().filter(player__in=shown))
        counts, own = reactions.tallies(self.viewer, (result.pk for result in todays))
        cells = {}
        for game in self.games:
            chosen = self._one_each(game, [result for result in todays if result.game == game])
            highlights = game.highlights(chosen) if game in self.own_results else {}
            compared = [mark for mark in self.marks[game].values() if mark is not None]
            top = max(compared) if len(compared) > 1 else None
            for result in chosen:
                cell = self._cell(game, result, highlights.get(result.pk, Highlight()))
                cell.best = top is not None and self.marks[game].get(result.player_id) == top
                cell.reactions, cell.own_reaction = dict(counts[result.pk]), own.get(result.pk, "")
                cells[result.player_id, game] = cell
        return cells

    def _one_each(self, game: games.Game, finished: list[Result]) -> list[Result]:
        """Picks each player's result: the one that was timed, or else their best."""
        level = self.group.timed.get(game)
        timed = [one for one in finished if level and game.race_time(one.facts, level) is not None]
        best_last = sorted(finished, key=game.order, reverse=True)
        best_last += sorted(timed, key=lambda result: -result.pk)
        return list({result.player_id: result for result in best_last}.values())

    def _cell(self, game: games.Game, result: Result, highlight: Highlight) -> Cell:
        play = game.statistic(result, self.day, self.unwanted)  # Its detail may hold the word.
        exact, own = game.measure.exact(play.value), result.player_id == self.viewer.player_id
        hidden: Set[str] = self.blocked if own else self.unwanted
        return Cell(
            game,
            result.pk,
            figure=exact if len(exact) <= LONGEST_FIGURE else game.measure.short(play.value),
            exact=exact,
            level=play.level and game.level_name(play.level),
            word=masked(highlight.word, hidden),
            race_path="" if own else highlight.race_path,
        )
