"""Races against a recorded round, which is called the ghost."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import accumulate
from uuid import UUID

from accounts import results
from accounts.models import Player
from accounts.usernames import shown_name
from puzzles.wordfren import rounds, worlds
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.engine.worlds import place_of
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle


@dataclass(frozen=True)
class Ghost:
    round: Round
    name: str
    words: list[tuple[int, Outcome]]  # each accepted move, and its time

    @property
    def points(self) -> int:
        return sum(outcome.points for _, outcome in self.words)

    @property
    def pace(self) -> list[tuple[int, int]]:
        """When its total rose, and to what. With no clock, "when" is a count of words."""
        times = (ms if self.round.clock_ms else n for n, (ms, _) in enumerate(self.words, 1))
        totals = accumulate(outcome.points for _, outcome in self.words)
        return list(zip(times, totals, strict=True))

    def total_at(self, when: int) -> int:
        return max((total for reached, total in self.pace if reached <= when), default=0)


def may_be_raced(round_: Round) -> bool:
    """Whether a round can be a ghost. Not a branch (it had hindsight) or a lesson (it had help)."""
    fair = not round_.schedule and round_.puzzle.mode != Mode.LESSON
    return fair and round_.result.finished and not round_.result.hidden


def ghost_of(round_id: UUID, viewer: Player | None, blocked: Set[str]) -> Ghost | None:
    """Loads a round as a ghost, or gives None. Moderation acts at once, even on a past race."""
    found = Round.objects.filter(pk=round_id).exclude(result__player__user__is_active=False)
    round_ = found.select_related("puzzle", "result__player__user").first()
    if not round_ or not may_be_raced(round_):
        return None
    return Ghost(round_, _name(round_, viewer, blocked), round_.accepted())


def is_locked(puzzle: WordFrenPuzzle, player: Player | None) -> bool:
    """Whether the board's world is locked. A race wins stars, so a link mustn't skip the lock."""
    if puzzle.mode != Mode.WORLD:
        return False
    slug, _ = place_of(puzzle.name)
    land = worlds.journey(player).get(slug)
    return not (land and land.is_open)


def _name(round_: Round, viewer: Player | None, blocked: Set[str]) -> str:
    if results.holds(viewer, round_.result):
        return "Your ghost"
    user = round_.result.player.user
    if not user or not user.username:
        return "Your friend"
    return shown_name(user.username, user.name_hidden, blocked)


def start(player: Player, ghost: Round) -> Round:
    """Starts a race. A round of the board that is under way becomes the race, so none is lost."""
    round_ = rounds.start(player, ghost.puzzle, ghost)
    if round_.ghost_id != ghost.pk:
        round_.ghost = ghost
        round_.save(update_fields=["ghost"])
    return round_
