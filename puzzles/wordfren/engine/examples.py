"""The strategy guide's boards: what each asks for, and whether a move has done it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import islice

from puzzles.grid import Cell
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.referee import Played, Referee
from puzzles.wordfren.engine.state import State
from wordgames.core.vocabulary import Vocabulary

# Fixed, so that an edit to the lists changes no refill.
_WEIGHTS = (
    {"e": 8} | dict.fromkeys("ainorst", 5) | dict.fromkeys("cdl", 3) | dict.fromkeys("bghmpu", 2)
)
_PATHS_TRIED = 40


@dataclass(frozen=True)
class Example:
    key: str
    rows: str  # with spaces between
    answer: str  # Any other word that does as much is right too.
    ringed: tuple[Cell, ...]  # shown to the reader
    cascade: str = (
        ""  # If there is one, the task is to set it off, and not to use the ringed tiles.
    )

    @property
    def puzzle(self) -> Puzzle:
        letters = self.rows.replace(" ", "")
        return Puzzle(letters, (), "C", 1, _WEIGHTS, round_ms=None, rules_version=1)

    @property
    def opening(self) -> State:
        return State.opening(self.puzzle)

    def play(
        self, word: str, path: Sequence[Cell], vocabulary: Vocabulary, hidden: Set[str]
    ) -> Played:
        """Plays a first move: the path, or else the word, by a path that does the task if any."""
        referee, state = Referee(self.puzzle, vocabulary, hidden), self.opening
        paths = [path] if path else islice(state.board.paths(word), _PATHS_TRIED)
        moves = [referee.play(state, each, 0) for each in paths]
        best = max(moves, key=lambda move: self.is_done_by(move[1]), default=None)
        return best or referee.play_word(state, word, 0)

    def is_done_by(self, outcome: Outcome) -> bool:
        if outcome.refusal:
            return False
        own, *cascades = outcome.clears
        if self.cascade:
            return any(clear.word == self.cascade for clear in cascades)
        return len(own.word) >= len(self.answer) and set(self.ringed) <= set(own.cells)

    def works(self, vocabulary: Vocabulary, hidden: Set[str]) -> bool:
        """Whether its answer still does the task, which an edit to the lists can undo."""
        _, outcome = self.play(self.answer, (), vocabulary, hidden)
        return self.is_done_by(outcome) and self.cascade not in hidden


EXAMPLES = (
    Example(
        "planted",
        "ncsedtbh pgbeesla iraoouie nlcruutr ooeadbsg rlshiemo anemdsni eslnasos",
        "garden",
        ((1, 1),),
    ),
    Example(
        "vowels",
        "edhietdo scaopoig tcedsses iureacte sotstmah ephebnob epatcami laclbetc",
        "dream",
        ((3, 3), (3, 4)),
    ),
    Example(
        "suffixes",
        "crhiebda miinrerm lparresi ieeinilm eoctacui imalingn abnaares rrmedtbs",
        "painting",
        ((5, 4), (5, 5), (5, 6)),
    ),
    Example(
        "cascades",
        "obileiem rptnonee epnrotrp ieeeegti neleneti dplarnco nnpnohie soeicupe",
        "cup",
        ((5, 1), (5, 2), (5, 3), (4, 4), (4, 5), (4, 6)),
        cascade="planet",
    ),
)
