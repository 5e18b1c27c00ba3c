"""The types in which a game describes its results to the pages that span the games."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext

from wordgames.core.spread import Spread
from wordgames.web.charts import Axis

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

MOST_TILES = 60


@dataclass(frozen=True)
class Play:
    """A finished daily as a statistic. Anyone may see it, so it must not spoil the puzzle."""

    day: date
    value: int  # what the game's `Measure` describes
    detail: str
    level: str = ""


class Measure(NamedTuple):
    """A game's charted number: its name, and how to write and draw it."""

    name: _StrOrPromise
    note: _StrOrPromise
    exact: Callable[[int], str]
    short: Callable[[int], str]
    axis: Callable[[Sequence[int]], Axis]


class Record(NamedTuple):
    name: str
    value: str
    play: Play | None = None


@dataclass(frozen=True)
class Tile:
    kind: str  # "3" to "7" for a word's length, "found", "hinted", "letter" or "more"
    text: str


@dataclass(frozen=True)
class Summary:
    """All that a shared link shows of a result. Its page and picture are given nothing else."""

    accent: str  # as in the stylesheet's `game-…` classes
    game: str
    title: str
    figure: str
    unit: str
    detail: str
    tiles: tuple[Tile, ...]
    tiles_said: str
    play_path: str
    stars: int = 0  # of five
    pitch: str = ""  # the game, in a line
    invitation: str = field(default_factory=lambda: gettext("Can you beat it?"))

    @property
    def sentence(self) -> str:
        return f"{self.title}: {self.figure} {self.unit}. {self.detail}."


def capped(tiles: list[Tile]) -> tuple[Tile, ...]:
    """Cuts the tiles to as many as a summary has room for."""
    more = len(tiles) > MOST_TILES
    return (*tiles[: MOST_TILES - 1], Tile("more", "+")) if more else tuple(tiles)


class Highlight(NamedTuple):
    """What a group is shown of a result, but only those who have had their own go."""

    word: str = ""
    race_path: str = ""


@dataclass(frozen=True)
class Standing:
    """A result's place among other players, or among simulated ones."""

    percent: int  # of them, that it beat
    players: int
    simulated: bool
    note: str = ""  # how they were simulated or compared
    spread: Spread | None = None  # to be drawn, unless the game has a picture of its own
    value_at: Callable[[int], int] = int  # turns a place on the spread into the game's `Measure`

    @classmethod
    def on(cls, spread: Spread, simulated: bool, note: str = "") -> Standing:
        return cls(spread.percent, spread.others, simulated, note, spread)


class Offer(NamedTuple):
    """A word that a result could teach."""

    word: str
    why: str  # its heading
    detail: str = ""
    theme: str = ""  # the path of a theme, whose sense of the word comes first


class Badge(NamedTuple):
    goal: int
    name: _StrOrPromise
    task: _StrOrPromise  # may hold `%(goal)s`


class Ladder(NamedTuple):
    """Up to three badges, the easiest first, that one figure earns as it grows."""

    figure: str  # its key in `Game.figures`
    title: _StrOrPromise
    badges: Sequence[Badge]
