"""Races against a recorded round, which is called the ghost."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import accumulate
from uuid import UUID

from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.translation import pgettext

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


@dataclass(frozen=True)
class Race:
    """Someone else's finished race, as the ghost's player sees it."""

    name: str
    ghost: Round
    points: int
    ghost_points: int

    @property
    def lead(self) -> int:
        return self.ghost_points - self.points

    @property
    def gap(self) -> int:
        return abs(self.lead)


def against(ghosts: QuerySet[Round], owner: Player | None) -> QuerySet[Round]:
    """Returns each other player's first race of each of these rounds, the latest first.

    Later tries are left out, since they come after seeing the ghost's words.
    """
    raced = Round.objects.filter(ghost__in=ghosts).exclude(result__in=results.held_by(owner))
    firsts = raced.values("ghost", "result__player").annotate(first=Min("result_id"))
    return (
        Round.objects.filter(result__in=firsts.values("first"), result__hidden=False)
        .filter(result__finished_at__lte=timezone.now())
        .exclude(result__player__user__is_active=False)
        .select_related("result__player__user", "ghost__result", "ghost__puzzle")
        .order_by("-result__finished_at", "-result_id")
    )


def race_of(round_: Round, blocked: Set[str]) -> Race:
    assert round_.ghost
    name = _username(round_, blocked) or pgettext("WordFren", "A friend")
    return Race(name, round_.ghost, worlds.points_of(round_), worlds.points_of(round_.ghost))


def may_be_raced(round_: Round) -> bool:
    """Whether a round can be a ghost. Not a branch (it had hindsight), a lesson (it had help), or a
    room's round, whose board is for that room alone.
    """
    fair = not round_.schedule and round_.puzzle.mode not in (Mode.LESSON, Mode.ROOM)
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
        return pgettext("WordFren", "Your ghost")
    return _username(round_, blocked) or pgettext("WordFren", "Your friend")


def _username(round_: Round, blocked: Set[str]) -> str:
    user = round_.result.player.user
    if not user or not user.username:
        return ""
    return shown_name(user.username, user.name_hidden, blocked)


def start(player: Player, ghost: Round) -> Round:
    """Starts a race. A round of the board that is under way becomes the race, so none is lost."""
    round_ = rounds.start(player, ghost.puzzle, ghost)
    if round_.ghost_id != ghost.pk:
        round_.ghost = ghost
        round_.save(update_fields=["ghost"])
    return round_
