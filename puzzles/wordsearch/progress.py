"""A player's progress on a grid. It holds no place of a word that they haven't found."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts import results
from accounts.models import Player
from puzzles.grid import Cell
from puzzles.letters import grid_letters, is_blocked, masked_text
from puzzles.wordsearch.engine.alphabet import letter_counts
from puzzles.wordsearch.engine.play import next_hint
from puzzles.wordsearch.engine.puzzle import Puzzle
from puzzles.wordsearch.models import Solve, WordSearch
from wordgames.web.family_mode import hidden_now


@dataclass(frozen=True)
class Entry:
    """A word of the list."""

    number: int  # its place among the grid's words, from 0
    text: str
    clue: str  # listed in the word's place until it is found, if there is one
    withdrawn: bool  # blocked since the grid was made: masked, and no longer to be found
    ends: tuple[Cell, Cell] | None  # once it is found
    hint: Cell | None

    @property
    def wanted(self) -> bool:
        return not (self.ends or self.withdrawn)

    @property
    def label(self) -> str:
        """What it may be called before it is found."""
        return self.clue or self.text

    @property
    def lengths(self) -> str:
        return letter_counts(self.text)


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


def progress_of(search: WordSearch, solve: Solve | None, learning: bool = False) -> Progress:
    """Works out a solve's progress. `learning` lists a theme's words in the other language."""
    blocked = hidden_now()
    clues = _clues(search, learning, blocked)
    gone = {word for word, _ in search.puzzle.words if is_blocked(word, blocked)}
    listed = list(enumerate(search.puzzle.words))
    if clues:  # The answers' own order would hint at their first letters.
        listed.sort(key=lambda pair: grid_letters(clues.get(pair[1].word, pair[1].word)))
    in_order = Puzzle(search.puzzle.rows, tuple(placed for _, placed in listed))
    finds = {find.word: find.cells for find in solve.finds.order_by("pk")} if solve else {}
    hinted = {hint.word for hint in solve.hints.all()} if solve else set()
    entries = {}
    for number, (word, cells) in listed:
        withdrawn = word in gone
        traced = None if withdrawn else finds.get(word)
        entries[word] = Entry(
            number=number,
            text="•" * len(word) if withdrawn else word,
            clue="" if withdrawn else clues.get(word, ""),
            withdrawn=withdrawn,
            ends=(tuple(traced[0]), tuple(traced[-1])) if traced else None,
            hint=cells[0] if word in hinted and not withdrawn else None,
        )
    return Progress(
        entries=list(entries.values()),
        found=[entries[word] for word in finds if word not in gone],
        hints=len(hinted),
        next_hint=entries.get(next_hint(in_order, gone.union(finds), hinted) or ""),
        played_ms=solve.played_ms if solve else 0,
        finished=bool(solve and solve.result.finished_at),
    )


def _clues(search: WordSearch, learning: bool, blocked: frozenset[str]) -> dict[str, str]:
    if search.recipe:
        return {word: masked_text(clue, blocked) for word, clue in search.clues.items() if clue}
    # A word whose counterpart is blocked is listed as itself.
    pairs = search.clues.items() if learning else ()
    return {
        word: other for word, other in pairs if other != word and not is_blocked(other, blocked)
    }
