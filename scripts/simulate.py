"""Plays WordFren with simulated players, to check the rules and to set par and the stars.

    .venv/bin/python scripts/simulate.py [rules] [medians] [stars]

It reads the edition in force in WORDGAMES_HOME, and stores nothing. See docs/performance.md.
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import median

import django

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from puzzles.wordfren.engine import RULES_VERSION, goals, world_boards, worlds
from puzzles.wordfren.engine.board import lines_of
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.goals import Goal
from puzzles.wordfren.engine.puzzle import UNTIMED_WORDS, Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.rules import RULES, under
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.engine.twists import TWISTS
from puzzles.wordfren.engine.word_lists import lists_of
from wordgames.core.chance import Chance
from wordgames.core.graph import WordGraph
from wordgames.core.vocabulary import Tier, Vocabulary

DAILY_BOARDS, WORLD_BOARDS = 100, 40
UNHURRIED = 3  # With no clock, or with tiles to aim at, a player notices this many times as many.
TYPED_WORDS, TYPING_MS = 60, 800


@dataclass(frozen=True)
class Player:
    name: str
    knows: Tier  # the rarest tier
    notices: int  # words on the board, at random, of which the longest is played
    pace_ms: int  # A word takes from half of this to one and a half times it.


PLAYERS = (
    Player("slow", Tier.COMMON, 1, 6_500),
    Player("good", Tier.COMMON, 2, 4_000),
    Player("expert", Tier.UNCOMMON, 4, 2_200),
)
GOOD = PLAYERS[1]


@cache
def known(vocabulary: Vocabulary, rarest: Tier) -> WordGraph:
    return WordGraph.build({w: tier for w, tier in vocabulary.accepted.items() if tier <= rarest})


def states(player: Player, puzzle: Puzzle, vocabulary: Vocabulary) -> Iterator[State]:
    """Yields a round's opening and its state after each word, which are the same on every run."""
    chance = Chance.from_text(f"{player.name}:{puzzle.letters}")
    referee, state, ms = Referee(puzzle, vocabulary), State.opening(puzzle), 0
    notices = player.notices * (1 if puzzle.round_ms and not puzzle.marked else UNHURRIED)

    def worth(word: str) -> tuple[int, int]:
        ids = state.board.ids_at(state.board.first_path(word) or ()) if puzzle.marked else ()
        return len(set(ids).intersection(puzzle.marked)), len(word)

    while True:
        yield state
        found = solve(state.board.letters, known(vocabulary, player.knows))
        if not (words := sorted(w for w in found if len(w) >= TWISTS[puzzle.twist].shortest)):
            return
        ms += player.pace_ms // 2 + chance.below(player.pace_ms)
        word = max((chance.pick(words) for _ in range(notices)), key=worth)
        state, outcome = referee.play_word(state, word, ms)
        if outcome.refusal:
            return


def play(player: Player, puzzle: Puzzle, vocabulary: Vocabulary) -> int:
    """Returns the points of one round, or on a world's board what its goal counts."""
    *_, last = states(player, puzzle, vocabulary)
    return goals.reached(puzzle, last)


def type_blind(words: Sequence[str], puzzle: Puzzle, vocabulary: Vocabulary) -> int:
    """Returns the points of someone who types these over and over, and waits out each pause."""
    referee, state, ms = Referee(puzzle, vocabulary), State.opening(puzzle), 0
    for word in cycle(words):
        if (ms := max(ms, state.paused_until) + TYPING_MS) > (puzzle.round_ms or 0):
            break
        state, _outcome = referee.play_word(state, word, ms)
    return state.total


def report_rules(vocabulary: Vocabulary) -> None:
    plain = [generate(f"simulated:{number}", vocabulary) for number in range(DAILY_BOARDS)]
    common, lists = known(vocabulary, Tier.COMMON), lists_of(vocabulary)
    seen = Counter(word for board in plain for word in sorted(solve(board.letters, common)))
    typed = [word for word, _ in seen.most_common() if len(word) <= 4][:TYPED_WORDS]
    for version in RULES:
        boards = [under(board, version) for board in plain]
        rounds = {
            one: [list(states(one, board, vocabulary)) for board in boards] for one in PLAYERS
        }
        points = {one: median(each[-1].total for each in rounds[one]) for one in PLAYERS}
        print(f"Rules {version}, on {DAILY_BOARDS} boards")
        for player in PLAYERS[1:]:
            left = [len(solve(each[:21][-1].board.letters, common)) for each in rounds[player]]
            print(
                f"  words after 20 moves, {player.name}: median {median(left)}, least {min(left)}"
            )
        rude = sum(
            any(lists.reads_unwanted(line) for one in each for line in lines_of(one.board.letters))
            for each in rounds[GOOD]
        )
        print(f"  good rounds that showed a blocked or rude word: {rude}")
        typist = median(type_blind(typed, board, vocabulary) for board in boards)
        print(f"  blind typist: {typist:,.0f} points, {typist / points[GOOD]:.0%} of the good's")
        print("  medians:", ", ".join(f"{one.name} {points[one]:,.0f}" for one in PLAYERS))
        untimed = [replace(board, round_ms=None, most_words=UNTIMED_WORDS) for board in boards]
        print(f"  untimed, good: {median(play(GOOD, one, vocabulary) for one in untimed):,.0f}")


def report_medians(vocabulary: Vocabulary) -> None:
    """Prints the two tables of puzzles/wordfren/engine/world_boards.py."""

    @cache
    def medians(table: str, twist: str) -> list[float]:
        plain = [generate(f"simulated:{n}", vocabulary, table=table) for n in range(WORLD_BOARDS)]
        rounds = [*((player, Goal.SCORE) for player in PLAYERS), (GOOD, Goal.TEN)]
        plans = ((player, world_boards.Plan(goal, twist, [])) for player, goal in rounds)
        return [
            median(play(player, world_boards.following(one, plan), vocabulary) for one in plain)
            for player, plan in plans
        ]

    for table in world_boards.MEDIANS:
        print(f'"{table}": {tuple(int(round(each, -2)) for each in medians(table, ""))},')
    for twist in TWISTS:
        pairs = zip(medians("gentle", twist), medians("gentle", ""), strict=True)
        print(f'"{twist}": {tuple(round(100 * twisted / plain) for twisted, plain in pairs)},')


def report_stars(vocabulary: Vocabulary) -> None:
    """Prints how often each player wins 0 to 3 stars on the worlds' boards, by goal."""
    places = [(world, number) for world in vocabulary.worlds.values() for number in worlds.NUMBERS]
    for goal in (Goal.SCORE, Goal.MARKED, Goal.TEN):
        boards = [
            (world_boards.make_board(*place, RULES_VERSION, vocabulary), plan.stars)
            for place in places
            if (plan := world_boards.plan_of(*place)).goal == goal
        ]
        for player in PLAYERS:
            won = [worlds.stars_for(play(player, one, vocabulary), stars) for one, stars in boards]
            shares = " ".join(f"{won.count(count) / len(won):4.0%}" for count in range(4))
            print(f"{goal:7} {player.name:6}  0 to 3 stars {shares}")


def main() -> None:
    reports = {"rules": report_rules, "medians": report_medians, "stars": report_stars}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", help="rules, medians or stars; all by default")
    wanted = parser.parse_args().reports or list(reports)
    if unknown := set(wanted) - reports.keys():
        parser.error(f"There is no report called {min(unknown)}.")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
    django.setup()
    from wordgames.lexicon import editions
    from wordgames.web.days import today

    for name in wanted:
        reports[name](editions.vocabulary(editions.edition_on(today())))


if __name__ == "__main__":
    main()
