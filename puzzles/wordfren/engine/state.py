"""The state of a round between two moves."""

from dataclasses import dataclass
from typing import Any, Self

from puzzles.wordfren.engine.board import TILES, Board
from puzzles.wordfren.engine.puzzle import Puzzle


@dataclass(frozen=True)
class State:
    board: Board
    chance: int  # where the stream of refills has got to
    next_id: int = TILES
    total: int = 0
    words: int = 0  # the player's own, without cascades
    cleared: tuple[str, ...] = ()  # every word that has cleared, in order
    level: int = 0
    last_word_ms: int | None = None
    last_so_close_ms: int | None = None
    misses: int = 0  # typed words with no path, since the last word
    paused_until: int = 0  # typing is, on the round's clock

    @classmethod
    def opening(cls, puzzle: Puzzle) -> Self:
        return cls(Board.starting(puzzle.letters), puzzle.seed)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"board": vars(self.board)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        board = Board(data["board"]["letters"], tuple(data["board"]["ids"]))
        fields: dict[str, Any] = data | {"board": board, "cleared": tuple(data["cleared"])}
        return cls(**fields)
