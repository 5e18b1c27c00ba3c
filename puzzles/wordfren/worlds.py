"""A player's progress through the worlds. It is worked out from their rounds, and never stored."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from accounts.models import Player
from puzzles.rules_dates import version_on
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine import world_boards
from puzzles.wordfren.engine import worlds as rules
from puzzles.wordfren.engine.goals import COUNTED, Goal
from puzzles.wordfren.engine.world_boards import Plan
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from wordgames.core.vocabulary import World
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today


class Played(NamedTuple):
    slug: str
    number: int
    at: datetime
    points: int
    stars: int


class Stop(NamedTuple):
    """A board on a world's path, with the player's best."""

    number: int
    points: int = 0
    stars: int = 0


@dataclass(frozen=True)
class Progress:
    world: World
    edition_id: int  # the latest that holds the world
    is_open: bool
    retired: bool
    stops: list[Stop]

    @property
    def stars(self) -> int:
        return sum(stop.stars for stop in self.stops)

    @property
    def stars_short(self) -> int:
        return max(rules.STARS_TO_PASS - self.stars, 0)

    @property
    def next_stop(self) -> Stop | None:
        """The first of the boards with the fewest stars, unless all have three."""
        weakest = min(self.stops, key=lambda stop: stop.stars)
        return weakest if weakest.stars < 3 else None


def journey(player: Player | None, before: datetime | None = None) -> dict[str, Progress]:
    """Returns progress in today's worlds in order, then in removed ones that they had opened.

    Each past edition is asked what the stars won by its end had opened. That is why adding,
    moving or removing a world takes nothing away, and gives a newcomer no short cut.
    """
    played = [one for one in _played(player) if before is None or one.at < before]
    periods = editions.periods_in_force(today())
    listed = editions.worlds_of(tuple(edition_id for edition_id, _ in periods))
    opened: set[str] = set()
    for edition_id, end in periods:
        so_far = [one for one in played if end is None or one.at < end]
        if so_far or end is None:
            opened = rules.opened(listed[edition_id], _stars_by_world(so_far), opened)

    current = listed[periods[-1][0]]
    latest = {slug: edition_id for edition_id, _ in periods for slug in listed[edition_id]}
    best = _best(played)
    return {
        slug: Progress(
            listed[latest[slug]][slug],
            latest[slug],
            is_open=slug in opened,
            retired=slug not in current,
            stops=[best.get((slug, number), Stop(number)) for number in rules.NUMBERS],
        )
        for slug in [*current, *sorted(opened - current.keys())]
    }


def neighbours(way: dict[str, Progress], slug: str) -> tuple[Progress | None, Progress | None]:
    """Returns the world that opens this one, and the one that this opens."""
    order = [None, *(one for one in way.values() if not one.retired), None]
    for before, one, after in zip(order, order[1:], order[2:], strict=False):
        if one and one.world.slug == slug:
            return before, after
    return None, None


def board(progress: Progress, number: int) -> WordFrenPuzzle:
    """Returns the board that today's rules have in this place."""
    world, edition_id, version = progress.world, progress.edition_id, version_on(today())

    def make() -> publishing.Fields:
        lists, blocked = editions.vocabulary(edition_id), blocked_now()
        if version == 1:
            puzzle = rules.make_board(world, number, lists, blocked)
        else:
            puzzle = world_boards.make_board(world, number, version, lists, blocked)
        fields = publishing.fields_of(puzzle, f"{world.title} {number}", edition_id)
        return fields | {"stars": plan_of(world, number).stars}

    return publishing.stored(Mode.WORLD, rules.board_name(world.slug, number, version), make)


def plan_of(world: World, number: int) -> Plan:
    """Returns a board's goal, twist and stars: those stored, or those that would be."""
    version = version_on(today())
    name = rules.board_name(world.slug, number, version)
    if row := WordFrenPuzzle.objects.filter(mode=Mode.WORLD, name=name).first():
        return Plan(row.goal, row.twist, row.stars)
    if version == 1:
        return Plan(Goal.SCORE.value, "", rules.thresholds(world.table, number))
    return world_boards.plan_of(world, number)


def thresholds(world: World, number: int) -> list[int]:
    return plan_of(world, number).stars


def reached_by(round_: Round) -> int:
    """Returns what the round's stars are given for: its points, or its goal's count."""
    return _reached(round_.puzzle.goal, round_.result.facts)


def _reached(goal: str, facts: dict[str, int]) -> int:
    return facts.get("reached", 0) if goal in COUNTED else facts["points"]


def points_of(round_: Round) -> int:
    return int(round_.result.facts["points"])


def _played(player: Player | None) -> list[Played]:
    rows = (
        rounds.rounds_of(player)
        .filter(puzzle__mode=Mode.WORLD, schedule=[])  # A branch has no clock, so no stars.
        .values_list(
            "puzzle__name", "puzzle__goal", "puzzle__stars", "result__started_at", "result__facts"
        )
    )
    return [
        Played(
            *rules.place_of(name),
            at,
            facts["points"],
            rules.stars_for(_reached(goal, facts), needed),
        )
        for name, goal, needed, at, facts in rows
    ]


def _best(played: Iterable[Played]) -> dict[tuple[str, int], Stop]:
    """Returns each place's best round, on any of its boards: by stars, and then by points."""
    return {
        (one.slug, one.number): Stop(one.number, one.points, one.stars)
        for one in sorted(played, key=lambda one: (one.stars, one.points))
    }


def _stars_by_world(played: Iterable[Played]) -> Counter[str]:
    stars: Counter[str] = Counter()
    for (slug, _), stop in _best(played).items():
        stars[slug] += stop.stars
    return stars
