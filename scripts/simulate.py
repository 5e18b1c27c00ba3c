"""Plays WordFren with simulated players, to set the stars' thresholds and the untimed par.

    .venv/bin/python scripts/simulate.py

It reads the edition in force in WORDGAMES_HOME, and stores nothing. See docs/performance.md.
"""

import argparse
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from statistics import median

import django

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from puzzles.wordfren.engine import worlds
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.puzzle import UNTIMED_WORDS, Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from wordgames.core.chance import Chance
from wordgames.core.graph import WordGraph
from wordgames.core.vocabulary import Tier, Vocabulary

DAILY_BOARDS = 30
UNHURRIED = 3  # With no clock, a player notices this many times as many words.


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


@cache
def known(vocabulary: Vocabulary, rarest: Tier) -> WordGraph:
    return WordGraph.build({w: tier for w, tier in vocabulary.accepted.items() if tier <= rarest})


def play(player: Player, puzzle: Puzzle, vocabulary: Vocabulary) -> int:
    """The points of one round, which are the same on every run."""
    chance = Chance.from_text(f"{player.name}:{puzzle.letters}")
    referee, state, ms = Referee(puzzle, vocabulary), State.opening(puzzle), 0
    notices = player.notices * (1 if puzzle.round_ms else UNHURRIED)
    while words := sorted(solve(state.board.letters, known(vocabulary, player.knows))):
        ms += player.pace_ms // 2 + chance.below(player.pace_ms)
        word = max((chance.pick(words) for _ in range(notices)), key=len)
        state, outcome = referee.play_word(state, word, ms)
        if outcome.refusal:
            break
    return state.total


def report_dailies(vocabulary: Vocabulary) -> None:
    boards = [generate(f"simulated:{number}", vocabulary) for number in range(DAILY_BOARDS)]
    for player in PLAYERS:
        points = median(play(player, board, vocabulary) for board in boards)
        print(f"daily   {player.name:6} median {points:7,.0f}")
    untimed = [replace(board, round_ms=None, most_words=UNTIMED_WORDS) for board in boards]
    points = median(play(PLAYERS[1], board, vocabulary) for board in untimed)
    print(f"untimed good   median {points:7,.0f}")


def report_table(table: str, boards: Mapping[tuple[str, int], Puzzle], lists: Vocabulary) -> None:
    for player in PLAYERS:
        points = {place: play(player, board, lists) for place, board in boards.items()}
        stars = [
            worlds.stars_for(total, worlds.thresholds(table, number))
            for (_, number), total in points.items()
        ]
        shares = " ".join(f"{stars.count(count) / len(stars):4.0%}" for count in range(4))
        middle = median(points.values())
        print(f"{table:7} {player.name:6} median {middle:7,.0f}  0 to 3 stars {shares}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
    django.setup()
    from wordgames.lexicon import editions
    from wordgames.web.days import today

    vocabulary = editions.vocabulary(editions.edition_on(today()))
    report_dailies(vocabulary)
    for table in worlds.MEDIANS:
        boards = {
            (world.slug, number): worlds.make_board(world, number, vocabulary)
            for world in vocabulary.worlds.values()
            for number in worlds.NUMBERS
            if world.table == table
        }
        if boards:
            report_table(table, boards, vocabulary)


if __name__ == "__main__":
    main()
