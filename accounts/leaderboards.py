"""Leaderboards. Each query reads one run of an index, so it costs the rows that it ranks."""

from collections.abc import Set
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone

from accounts import games, plain_queries, results
from accounts.friends import friend_ids
from accounts.groups import names
from accounts.models import Member, Player, Result, User
from accounts.models.results import EVER_COUNTED, NOT_SUSPENDED, ON_BOARDS
from accounts.usernames import shown_name
from wordgames.core.days import month_of, week_of
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import digest_of, masked

TOP = 100
DEEPEST = 10_000  # the lowest rank that is worked out, since it costs every row above it
CACHE_SECONDS = 30
RUN = 10  # rows


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


class Entry(NamedTuple):
    """A leaderboard's result, as it is read from the database and cached."""

    id: int
    player_id: int
    username: str | None
    name_hidden: bool
    page_hidden: bool | None  # None for a guest
    score: int
    facts: dict[str, Any]
    listed: bool
    finished_at: datetime | None


def _board_order(entry: Entry) -> tuple[int, int]:
    return -entry.score, entry.id


@dataclass(frozen=True)
class Row:
    result_id: int
    rank: int | None  # None if it takes no place, or is `too_deep`
    name: str
    has_page: bool
    own: bool
    score: int
    word: str
    finished: bool
    facts: dict[str, Any]
    too_deep: bool = False

    @property
    def shown(self) -> tuple[object, ...]:
        """All that a template can show of it but the rank, as a key for its markup."""
        who = self.result_id, self.name, self.has_page, self.own
        return *who, self.score, self.word, self.finished, repr(self.facts)


class Run(NamedTuple):
    """A few rows that follow each other. Most visitors see the same, and so share their markup."""

    rows: list[Row]
    shown: tuple[object, ...]


def in_runs(rows: list[Row]) -> list[Run]:
    runs = (rows[first : first + RUN] for first in range(0, len(rows), RUN))
    return [Run(run, tuple([(row.rank, row.shown) for row in run])) for run in runs]


@dataclass(frozen=True)
class Leaderboard:
    """One game's ranking over one period."""

    game: str
    period: Period
    day: date
    blocked: Set[str]

    def shared(self) -> list[Entry]:
        """Returns everyone's top entries, cached. A block changes the key, so acts at once."""
        key = f"board:{self.game}:{self.period}:{self.day}:{digest_of(self.blocked)}"
        entries: list[Entry] | None = cache.get(key)
        if entries is None or _names_the_deleted(entries):
            entries = _entries(self._in_order(self._unblocked(self._everyones()))[:TOP])
            cache.set(key, entries, CACHE_SECONDS)
        return entries

    def among_friends(self, user: User) -> list[Entry]:
        return self._best_of_few(_with_friends(user), TOP)

    def in_group(self, viewer: Member) -> list[Row]:
        """Ranks a group's results under its nicknames, and hides the words that would spoil."""
        members = viewer.group.members.filter(waiting=False)
        nicknames = dict(members.values_list("player_id", "nickname"))
        theirs = Result.objects.filter(player__in=list(nicknames))
        entries = {entry.id: entry for entry in self._best_of_few(theirs, TOP)}
        own = results.of_day(viewer.player, self.day).get(self.game)
        todays = (
            set()
            if own and own.finished
            else {*theirs.filter(day=self.day).values_list("pk", flat=True)}
        )
        return [
            replace(
                row,
                name=names.shown(nicknames[entries[row.result_id].player_id], self.blocked),
                has_page=False,
                own=entries[row.result_id].player_id == viewer.player_id,
                word="" if row.result_id in todays else row.word,
            )
            for row in self.rows(list(entries.values()), None)
        ]

    def best_of(self, player: Player | None) -> Entry | None:
        """Finds the player's best, by a query for each claim: an OR would sort all they have."""
        if player and self.period == Period.TODAY:
            return self._best_of_the_day(player)
        held = (
            entry
            for column, values in results.claims(player).items()
            for entry in self._best_of_few(Result.objects.filter(**{f"{column}__in": values}), 1)
        )
        return min(held, key=_board_order, default=None)

    def rows(
        self, entries: list[Entry], player: Player | None, friends_of: User | None = None
    ) -> list[Row]:
        """Ranks the entries with the player's best, which may be newer than them or lower."""
        best = self.best_of(player)
        if best and best.listed:
            others = [entry for entry in entries if entry.id != best.id]
            entries = sorted([*others, best], key=_board_order)[:TOP]
        # A round with no points has earned no place, however few have played.
        entries = [entry for entry in entries if entry.score]
        ranked: list[tuple[int | None, Entry]] = list(enumerate(entries, 1))
        if best and best.id not in {entry.id for entry in entries}:
            placed = best.score and (best.listed or friends_of)
            ranked.append((self._rank_of(best, friends_of, len(entries)) if placed else None, best))
        rude, now = editions.vocabulary(editions.edition_on(self.day)).rude, timezone.now()
        blocked, anonymous = frozenset(self.blocked), shown_name(None, False, self.blocked)
        claims = results.claims(player).items()
        return [
            Row(
                result_id=entry.id,
                rank=rank if rank and rank <= DEEPEST else None,
                too_deep=bool(rank and rank > DEEPEST),
                name=(
                    name := shown_name(entry.username, entry.name_hidden, blocked)
                    if entry.username
                    else anonymous
                ),
                has_page=name == entry.username and not entry.page_hidden,
                own=any(getattr(entry, column) in values for column, values in claims),
                score=entry.score,
                word=masked(entry.facts.get("word", ""), rude),
                finished=bool(entry.finished_at and entry.finished_at <= now),
                facts=entry.facts,
            )
            for rank, entry in ranked
        ]

    def _best_of_the_day(self, player: Player) -> Entry | None:
        """The board that everyone opens. A day's results are few, and are read in plain SQL."""
        hidden = self.blocked if games.get(self.game).shows_word else ()
        found = plain_queries.counted_on(player, self.game, self.day)
        entries = (
            Entry(one.pk, one.player_id, *name, one.score, one.facts, one.listed, one.finished_at)
            for one, name in found
            if one.facts.get("word") not in hidden
        )
        return min(entries, key=_board_order, default=None)

    def _rank_of(self, entry: Entry, friends_of: User | None, shown: int) -> int:
        """Counts the results above one that is below the `shown` top, as far as `DEEPEST`."""
        rows = self._in_period(_with_friends(friends_of)) if friends_of else self._everyones()
        above = rows.filter(score__gte=entry.score).exclude(score=entry.score, id__gte=entry.id)
        # The top may be 30 seconds old, and a rank within it would look like a mistake.
        return max(self._in_order(self._unblocked(above))[:DEEPEST].count(), shown) + 1

    def _everyones(self) -> QuerySet[Result]:
        return Result.objects.filter(ON_BOARDS, NOT_SUSPENDED, **self._period_filter())

    def _period_filter(self) -> dict[str, date]:
        return {
            Period.TODAY: {"day": self.day},
            Period.WEEK: {"week": week_of(self.day)},
            Period.MONTH: {"month": month_of(self.day)},
            Period.ALL: {},
        }[self.period]

    def _in_period(self, rows: QuerySet[Result]) -> QuerySet[Result]:
        """Filters to the period. Leaving out `listed` keeps the query on the players' indexes."""
        if self.period == Period.ALL:
            return rows.filter(EVER_COUNTED)
        (first,) = self._period_filter().values()
        return rows.filter(day__range=(first, self.day), hidden=False)

    def _best_of_few(self, rows: QuerySet[Result], most: int) -> list[Entry]:
        """Returns the best `most` of a few players' results.

        Ids are picked with no join, so SQLite stops reading a player's once they fall below the
        top.
        """

        def best(among: QuerySet[Result]) -> list[Entry]:
            ids = self._in_order(self._in_period(among)).values("id")[:most]
            found = Result.objects.filter(NOT_SUSPENDED, pk__in=ids)
            return _entries(found.order_by("-score", "id"))

        # The list of blocks would be most of the query's cost, and it seldom matters.
        entries = best(rows)
        if any(entry.facts.get("word") in self.blocked for entry in entries):
            return best(self._unblocked(rows))
        return entries

    def _unblocked(self, rows: QuerySet[Result]) -> QuerySet[Result]:
        if not (self.blocked and games.get(self.game).shows_word):
            return rows
        word = Cast(KT("facts__word"), TextField())
        return rows.alias(word=word).exclude(word__in=sorted(self.blocked))

    def _in_order(self, rows: QuerySet[Result]) -> QuerySet[Result]:
        return rows.filter(game=self.game).order_by("-score", "id")


def _with_friends(user: User) -> QuerySet[Result]:
    players = Player.objects.filter(user__in=[user.pk, *friend_ids(user)], user__is_active=True)
    return Result.objects.filter(player__in=players)


def _entries(rows: QuerySet[Result]) -> list[Entry]:
    name = ("player__user__username", "player__user__name_hidden", "player__user__page_hidden")
    columns = ("id", "player_id", *name, "score", "facts", "listed", "finished_at")
    return list(map(Entry._make, rows.values_list(*columns)))


def _names_the_deleted(entries: list[Entry]) -> bool:
    """Whether an account among these has gone. Each worker has its own cache, so each must ask."""
    named = {entry.player_id for entry in entries if entry.username}
    return bool(named) and Player.objects.filter(pk__in=named).count() < len(named)
