"""The worlds' boards from rules 2 on: each has a goal, and its world's twist."""

from collections.abc import Set
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple
from zlib import crc32

from puzzles.wordfren.engine import goals, worlds
from puzzles.wordfren.engine.board import TILES
from puzzles.wordfren.engine.generate import TARGETS, generate
from puzzles.wordfren.engine.goals import Goal
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.rules import under
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.twists import TWISTS
from wordgames.core.chance import Chance
from wordgames.core.vocabulary import Vocabulary, World

# Each look has a palette in worlds.css, a picture in worlds/_scene.html, and this twist.
LOOKS = {
    "meadow": "",
    "ocean": "drift",
    "bakery": "gold",
    "jungle": "chain",
    "desert": "gold",
    "peaks": "long",
    "castle": "long",
    "city": "chain",
    "space": "drift",
}
GOALS = tuple(
    map(
        Goal,
        ["score", "words", "marked", "ten", "score", "marked", "words", "ten", "marked", "score"],
    )
)
MOST_WORDS = {Goal.WORDS: 8, Goal.TEN: 10}  # on the boards that have no clock
_HUNTS_TRIED = 30

# From scripts/simulate.py: the slow, good and expert players' medians in 90 seconds and the good
# one's in ten words, and what each twist makes of those four, in per cent.
MEDIANS = {
    "gentle": (6200, 13900, 53400, 5700),
    "mixed": (6000, 13500, 52400, 5700),
    "harsh": (5900, 13300, 49000, 5200),
}
TWISTED = {
    "": (100, 100, 100, 100),
    "drift": (132, 178, 112, 100),
    "gold": (127, 119, 105, 136),
    "chain": (297, 250, 175, 257),
    "long": (114, 110, 105, 104),
}
_OF_TEN_WORDS = ((40, 60), (70, 95), (100, 135))  # per cent, on the first board and the last
_OF_MARKED = (40, 75, 100)  # per cent of the marked tiles


class Plan(NamedTuple):
    """What a board asks for, which is known before it is made."""

    goal: str
    twist: str
    stars: list[int]


def look_of(slug: str) -> str:
    """Picks a world's look: the one that its slug names, or else one by the slug's hash."""
    named = (part for part in slug.split("-") if part in LOOKS)
    return next(named, list(LOOKS)[crc32(slug.encode()) % len(LOOKS)])


def plan_of(world: World, number: int) -> Plan:
    goal, twist = GOALS[number - 1], LOOKS[look_of(world.slug)]
    if twist == "drift" and goal in MOST_WORDS:
        twist = ""  # With no clock there is no combo to keep.
    pairs = zip(MEDIANS[world.table], TWISTED[twist], strict=True)
    *timed, in_ten = (median * percent // 100 for median, percent in pairs)
    stars = {
        Goal.SCORE: worlds.rising(timed, worlds.PERCENTAGES, number),
        Goal.TEN: worlds.rising([in_ten] * 3, _OF_TEN_WORDS, number),
        Goal.WORDS: [TARGETS - 2, TARGETS - 1, TARGETS],
        Goal.MARKED: [(9 + number) * percent // 100 for percent in _OF_MARKED],
    }
    return Plan(goal.value, twist, stars[goal])


def make_board(
    world: World, number: int, version: int, vocabulary: Vocabulary, blocked: Set[str] = frozenset()
) -> Puzzle:
    """Makes a world's board. No salt: it isn't ranked, so every install has the same."""
    plan, words = plan_of(world, number), [word for word in world.words if word not in blocked]
    seed = f"wordfren:world:{worlds.board_name(world.slug, number, version)}"
    for attempt in range(_HUNTS_TRIED):
        plain = generate(f"{seed}:{attempt}", vocabulary, words, world.table)
        puzzle = under(following(plain, plan), version)
        if plan.goal != Goal.WORDS or winning_order(puzzle, vocabulary):
            break
    return puzzle


def following(puzzle: Puzzle, plan: Plan) -> Puzzle:
    """Gives a plain board a goal and a twist."""
    chance = Chance.from_text(puzzle.letters)
    golden, most_words = TWISTS[plan.twist].golden_letters, MOST_WORDS.get(Goal(plan.goal))
    marked = chance.shuffled(range(TILES))[: plan.stars[-1]] if plan.goal == Goal.MARKED else []
    return replace(
        puzzle,
        goal=plan.goal,
        marked=tuple(sorted(marked)),
        twist=plan.twist,
        golden=max(golden, key=puzzle.letters.count, default=""),
        most_words=most_words,
        round_ms=None if most_words else puzzle.round_ms,
    )


def winning_order(puzzle: Puzzle, vocabulary: Vocabulary, count: int = TARGETS) -> tuple[str, ...]:
    """Finds an order in which `count` planted words clear, though each fall may part the rest."""
    referee = Referee(puzzle, vocabulary)
    for order in permutations([word for word, _cells in puzzle.planted], count):
        state = State.opening(puzzle)
        for word in order:
            if word not in state.cleared and not goals.is_over(puzzle, state):
                state = referee.play_word(state, word, 0)[0]
        if goals.reached(puzzle, state) == count:
            return order
    return ()
