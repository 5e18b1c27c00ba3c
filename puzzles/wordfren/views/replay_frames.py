"""A round as the viewer shows it: a frame for each move, and one for the board at the end."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from puzzles.grid import Cell
from puzzles.wordfren.engine.board import CELLS, SIZE, Board, rows_of
from puzzles.wordfren.engine.outcome import Clear, Outcome
from puzzles.wordfren.engine.replay import Step
from puzzles.wordfren.engine.review import Advice, Option
from puzzles.wordfren.views.stage import masked_outcome
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.blocks import masked

Path = Sequence[Cell]
_TURNS = {
    (-1, -1): pgettext_lazy("WordFren", "up-left"),
    (-1, 0): pgettext_lazy("WordFren", "up"),
    (-1, 1): pgettext_lazy("WordFren", "up-right"),
    (0, -1): pgettext_lazy("WordFren", "left"),
    (0, 1): pgettext_lazy("WordFren", "right"),
    (1, -1): pgettext_lazy("WordFren", "down-left"),
    (1, 0): pgettext_lazy("WordFren", "down"),
    (1, 1): pgettext_lazy("WordFren", "down-right"),
}


@dataclass(frozen=True)
class Drawing:
    """A board with paths on it. A path's name is the class of its line and its tiles."""

    letters: str
    paths: Sequence[tuple[str, Path]] = ()

    @property
    def tiles(self) -> list[tuple[str, str]]:
        classes = dict.fromkeys(CELLS, "tile")
        for name, path in self.paths:
            for index, cell in enumerate(path):
                classes[cell] += f" {name}" if index else f" {name} {name}-start"
        return list(zip(self.letters, classes.values(), strict=True))

    @property
    def lines(self) -> list[tuple[str, str]]:
        return [
            (name, " ".join(f"{column}.5,{row}.5" for row, column in path))
            for name, path in self.paths
        ]

    @property
    def spoken(self) -> str:
        rows = enumerate(rows_of(self.letters.upper()), 1)
        line = _("Row %(number)s: %(letters)s.")
        return " ".join(line % {"number": number, "letters": " ".join(row)} for number, row in rows)


@dataclass(frozen=True)
class Word:
    kind: str  # played, best or familiar
    word: str
    tier: Tier
    points: int
    cells: Path  # none for a masked word, which its path would spell out

    @property
    def route(self) -> str:
        return route_of(self.cells)


@dataclass(frozen=True)
class Frame:
    number: int
    drawing: Drawing
    falls: str  # a digit for each cell: the rows that its tile fell since the last frame
    total: int
    ms: int = 0
    outcome: Outcome | None = None
    played: Word | None = None
    better: Sequence[Word] = ()

    @property
    def seconds(self) -> int:
        return self.ms // 1000


def frames_of(
    opening: Board, steps: Sequence[Step], hidden: Set[str], advice: Sequence[Advice] = ()
) -> list[Frame]:
    def shown(kind: str, found: Clear | Option) -> Word:
        cells = () if found.word in hidden else found.cells
        return Word(kind, masked(found.word, hidden), found.tier, found.points, cells)

    frames, last = [], opening
    for index, step in enumerate(steps):
        board = step.before.board
        played = shown("played", step.outcome.clears[0])
        options = zip(Advice._fields, advice[index], strict=True) if advice else ()
        better = [shown(kind, option) for kind, option in options if option]
        drawing = Drawing(board.letters, [(word.kind, word.cells) for word in [*better, played]])
        outcome = masked_outcome(step.outcome, hidden)
        falls, last = _falls(last, board), board
        frames.append(
            Frame(index + 1, drawing, falls, step.after.total, step.ms, outcome, played, better)
        )
    end, total = (steps[-1].after.board, steps[-1].after.total) if steps else (opening, 0)
    return [*frames, Frame(len(steps) + 1, Drawing(end.letters), _falls(last, end), total)]


def route_of(path: Path) -> str:
    """Puts a path into words, for someone who can't see the line."""
    if not path:
        return ""
    turns = (
        str(_TURNS[next_row - row, next_column - column])
        for (row, column), (next_row, next_column) in pairwise(path)
    )
    values = {"row": path[0][0] + 1, "column": path[0][1] + 1, "turns": ", ".join(turns)}
    return _("From row %(row)s, column %(column)s: %(turns)s.") % values


def _falls(before: Board, after: Board) -> str:
    were = dict(zip(before.ids, CELLS, strict=True))
    refills = [sum(tile not in were for tile in after.ids[column::SIZE]) for column in range(SIZE)]
    return "".join(
        str(row - were[tile][0] if tile in were else refills[column])
        for tile, (row, column) in zip(after.ids, CELLS, strict=True)
    )
