"""Plays WordFren with a varied crowd, and writes the scores that a result is compared with.

    .venv/bin/python scripts/simulate_crowd.py

It reads the edition in force in WORDGAMES_HOME. Run it after a change to the rules or to par.
"""

import argparse
import os
import sys
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from textwrap import fill

import django

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from simulate import Player, play

from wordgames.core.chance import Chance
from wordgames.core.vocabulary import Tier, Vocabulary

TABLE = Path(__file__).resolve().parent.parent / "puzzles/wordfren/engine/simulated_crowd.py"
PLAYERS, BOARDS = 200, 20
FIRST_DAY = date(2100, 1, 1)  # Days to come are played by the newest rules.
HEADING = '"""Simulated scores, as percentages of par. scripts/simulate_crowd.py writes this."""'


def crowd() -> list[Player]:
    """Most know only common words and notice few. A middling one takes seven seconds a word."""
    chance = Chance.from_text("crowd")
    return [
        Player(
            f"crowd {number}",
            knows=Tier.UNCOMMON if chance.below(5) == 0 else Tier.COMMON,
            notices=chance.pick((1, 1, 1, 2, 2, 3, 4)),
            pace_ms=2_000 + chance.below(5_000) + chance.below(5_000),
        )
        for number in range(PLAYERS)
    ]


def shares_of_par(mode: str, vocabulary: Vocabulary) -> list[int]:
    from puzzles.wordfren.publishing import board_from

    boards = [board_from(vocabulary, FIRST_DAY + timedelta(n), mode) for n in range(BOARDS)]
    rounds = ((player, boards[number % BOARDS]) for number, player in enumerate(crowd()))
    return sorted(100 * play(player, board, vocabulary) // board.par for player, board in rounds)


def written(name: str, shares: list[int]) -> str:
    numbers = fill(", ".join(map(str, shares)), 99, initial_indent="    ", subsequent_indent="    ")
    return f"{name} = (\n{numbers},\n)  # fmt: skip\n"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
    django.setup()
    from puzzles.wordfren.models import Mode
    from wordgames.lexicon import editions
    from wordgames.web.days import today

    vocabulary = editions.vocabulary(editions.edition_on(today()))
    parts = [f"{HEADING}\n"]
    for name, mode in ("TIMED", Mode.DAILY), ("UNTIMED", Mode.UNTIMED):
        shares = shares_of_par(mode, vocabulary)
        parts.append(written(name, shares))
        print(f"{mode}: {shares[0]}% to {shares[-1]}% of par, median {median(shares):g}%")
    TABLE.write_text("\n".join(parts), encoding="utf-8")
    print(f"Wrote {TABLE}")


if __name__ == "__main__":
    main()
