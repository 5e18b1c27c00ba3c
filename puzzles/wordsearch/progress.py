"""How far a player is on a grid. It holds no place of a word that they haven't found."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts import results
from accounts.models import Player
from puzzles.engine.grid import Cell
from puzzles.engine.wordsearch.play import next_hint
from puzzles.models import Solve, WordSearch
from wordgames.lexicon.blocks import blocked_now, masked


@dataclass(frozen=True)
class Entry:
    """A word of the list."""

    number: int  # its place in the list, from 0
    text: str
    withdrawn: bool  # blocked since the grid was made: masked, and no longer to be found
    ends: tuple[Cell, Cell] | None  # once it is found
    hint: Cell | None

    @property
    def wanted(self) -> bool:
        return not (self.ends or self.withdrawn)


@dataclass(frozen=True)
class Progress:
    entries: list[Entry]
    found: list[Entry]  # in the order of finding
    hints: int
    next_hint: Entry | None
    played_ms: int
    finished: bool

    @property
    def left(self) -> int:
        return sum(entry.wanted for entry in self.entries)

    @property
    def total(self) -> int:
        return len(self.found) + self.left

    @property
    def seconds(self) -> int:
        return self.played_ms // 1000


def solves_of(player: Player | None) -> QuerySet[Solve]:
    """The player's solves, from the one last played."""
    solves = Solve.objects.filter(result__in=results.held_by(player))
    return solves.select_related("result", "search").order_by("-moved_at", "-pk")


def progress_of(search: WordSearch, solve: Solve | None) -> Progress:
    blocked = blocked_now()
    finds = {find.word: find.cells for find in solve.finds.order_by("pk")} if solve else {}
    hinted = {hint.word for hint in solve.hints.all()} if solve else set()
    entries = {}
    for number, (word, cells) in enumerate(search.puzzle.words):
        withdrawn = word in blocked
        traced = None if withdrawn else finds.get(word)
        entries[word] = Entry(
            number=number,
            text=masked(word, blocked),
            withdrawn=withdrawn,
            ends=(tuple(traced[0]), tuple(traced[-1])) if traced else None,
            hint=cells[0] if word in hinted and not withdrawn else None,
        )
    return Progress(
        entries=list(entries.values()),
        found=[entries[word] for word in finds if word not in blocked],
        hints=len(hinted),
        next_hint=entries.get(next_hint(search.puzzle, blocked.union(finds), hinted) or ""),
        played_ms=solve.played_ms if solve else 0,
        finished=bool(solve and solve.result.finished_at),
    )
