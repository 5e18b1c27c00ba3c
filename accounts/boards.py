"""Leaderboards. Each query reads one run of an index, so it costs the rows shown."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts import results
from accounts.friends import friend_ids
from accounts.models import Game, Player, Result, User
from accounts.models.results import ON_BOARDS
from accounts.names import shown_name
from wordgames.core.days import month_of, week_of
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import masked

TOP = 100
CACHE_SECONDS = 30


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


class Entry(NamedTuple):
    """A result as it is read, and cached."""

    id: int
    player_id: int
    username: str | None
    name_hidden: bool
    score: int
    facts: dict[str, Any]
    listed: bool


@dataclass(frozen=True)
class Row:
    rank: int | None  # None below the top: an exact rank would cost every row above it
    name: str
    own: bool
    score: int
    word: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Board:
    game: Game
    period: Period
    day: date
    blocked: Set[str]

    def shared(self) -> list[Entry]:
        """The top for everyone. A block changes the key, and so acts at once."""
        blocks = sha256(" ".join(sorted(self.blocked)).encode()).hexdigest()
        key = f"board:{self.game}:{self.period}:{self.day}:{blocks}"
        entries: list[Entry] | None = cache.get(key)
        if entries is None:
            entries = self._best(Result.objects.filter(ON_BOARDS, **self._bucket()), TOP)
            cache.set(key, entries, CACHE_SECONDS)
        return entries

    def among_friends(self, user: User) -> list[Entry]:
        players = Player.objects.filter(user__in=[user.pk, *friend_ids(user)])
        return self._best(self._in_period(Result.objects.filter(player__in=players)), TOP)

    def best_of(self, player: Player | None) -> Entry | None:
        return next(iter(self._best(self._in_period(results.held_by(player)), 1)), None)

    def rows(self, entries: list[Entry], player: Player | None) -> list[Row]:
        """These entries and the player's best, which may be newer than the cache or below it."""
        best = self.best_of(player)
        if best and best.listed:
            others = [entry for entry in entries if entry.id != best.id]
            entries = sorted([*others, best], key=lambda entry: (-entry.score, entry.id))[:TOP]
        ranked: list[tuple[int | None, Entry]] = list(enumerate(entries, 1))
        if best and best.id not in {entry.id for entry in entries}:
            ranked.append((None, best))
        rude = editions.vocabulary(editions.edition_on(self.day)).rude
        return [
            Row(
                rank=rank,
                name=shown_name(entry.username, entry.name_hidden, self.blocked),
                own=bool(player and (entry.player_id == player.pk or entry.id in player.lent)),
                score=entry.score,
                word=masked(entry.facts.get("word", ""), rude),
                facts=entry.facts,
            )
            for rank, entry in ranked
        ]

    def _bucket(self) -> dict[str, date]:
        return {
            Period.TODAY: {"day": self.day},
            Period.WEEK: {"week": week_of(self.day)},
            Period.MONTH: {"month": month_of(self.day)},
            Period.ALL: {},
        }[self.period]

    def _in_period(self, rows: QuerySet[Result]) -> QuerySet[Result]:
        """By day and without `listed`, which keeps the database on the players' own index."""
        first = next(iter(self._bucket().values()), date.min)
        return rows.filter(day__range=(first, self.day), hidden=False)

    def _best(self, rows: QuerySet[Result], most: int) -> list[Entry]:
        rows = rows.filter(Q(player__user=None) | Q(player__user__is_active=True), game=self.game)
        if self.game == Game.ROLL and self.blocked:
            word = Cast(KT("facts__word"), TextField())
            rows = rows.alias(word=word).exclude(word__in=sorted(self.blocked))
        columns = ("player__user__username", "player__user__name_hidden", "score", "facts")
        best = rows.order_by("-score", "id").values_list("id", "player_id", *columns, "listed")[
            :most
        ]
        return [Entry(*row) for row in best]


def top_roll(day: date, blocked: Set[str]) -> Row | None:
    """The day's best roll that may be featured, which a rude word may not."""
    board = Board(Game.ROLL, Period.TODAY, day, blocked)
    rows = board.rows(board.shared()[:5], None)
    return next((row for row in rows if row.word == row.facts["word"]), None)
