"""A move's outcome: the words that it cleared and their points, or why it was refused."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from puzzles.grid import Cell
from puzzles.wordfren.engine.scoring import multiplier_text
from wordgames.core.phrases import Phrase
from wordgames.core.vocabulary import Tier


class Refusal(StrEnum):
    LATE = "late"
    OVER = "over"
    SHORT = "short"
    OFF_BOARD = "off-board"
    REUSED = "reused"
    BROKEN = "broken"
    NO_PATH = "no-path"
    ABSENT = "absent"  # as NO_PATH, where no clock runs and so it is no miss
    PAUSED = "paused"
    NOT_LONG = "not-long"
    UNKNOWN = "unknown"
    MOVED = "moved"  # a queued word, which an earlier word's fall left with no path

    @property
    def phrase(self) -> Phrase:
        return {
            Refusal.LATE: Phrase("Time was up."),
            Refusal.OVER: Phrase("The round was over."),
            Refusal.SHORT: Phrase("A word needs three letters or more."),
            Refusal.OFF_BOARD: Phrase("One of those tiles isn’t on the board."),
            Refusal.REUSED: Phrase("A tile can be used only once in a word."),
            Refusal.BROKEN: Phrase("Those tiles don’t all touch."),
            Refusal.NO_PATH: Phrase("No path of tiles spells that."),
            Refusal.ABSENT: Phrase("No path of tiles spells that."),
            Refusal.PAUSED: Phrase("Typing is paused. Look at the board."),
            Refusal.NOT_LONG: Phrase("Here a word needs four letters or more."),
            Refusal.UNKNOWN: Phrase("Not in the dictionary."),
            Refusal.MOVED: Phrase("An earlier word moved its tiles while it waited."),
        }[self]

    @property
    def message(self) -> str:
        return str(self.phrase)


@dataclass(frozen=True)
class Clear:
    word: str
    cells: tuple[Cell, ...]
    tier: Tier
    combo: int  # the level
    points: int

    @property
    def multiplier(self) -> str:
        return multiplier_text(self.combo)


@dataclass(frozen=True)
class Outcome:
    word: str = ""  # what was spelled, where that is known
    refusal: Refusal | None = None
    clears: tuple[Clear, ...] = ()  # the player's word, then its cascades
    bonus: int = 0  # for clearing the board
    points: int = 0  # all that the move adds, after the cap
    so_close: str | None = None

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"clears": [vars(clear) for clear in self.clears]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        clears = tuple(
            Clear(
                **clear | {"cells": tuple(map(tuple, clear["cells"])), "tier": Tier(clear["tier"])}
            )
            for clear in data["clears"]
        )
        refusal = data["refusal"] and Refusal(data["refusal"])
        fields: dict[str, Any] = data | {"clears": clears, "refusal": refusal}
        return cls(**fields)
