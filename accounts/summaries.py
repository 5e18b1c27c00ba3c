"""The types in which a game describes its results to the statistics and sharing pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordgames.web.charts import Axis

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

    name: str
    note: str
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
    invitation: str = "Can you beat it?"

    @property
    def sentence(self) -> str:
        return f"{self.title}: {self.figure} {self.unit}. {self.detail}."


def capped(tiles: list[Tile]) -> tuple[Tile, ...]:
    """Cuts the tiles to as many as a summary has room for."""
    more = len(tiles) > MOST_TILES
    return (*tiles[: MOST_TILES - 1], Tile("more", "+")) if more else tuple(tiles)
