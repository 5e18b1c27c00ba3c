"""Which theme a day has, and which of a theme's words a puzzle takes."""

from collections.abc import Collection, Iterable
from datetime import date

from puzzles.engine.wordsearch.alphabet import grid_letters
from puzzles.engine.wordsearch.puzzle import CannotMake
from wordgames.core.chance import Chance
from wordgames.core.days import daily_number

FEWEST_WORDS = 10
MOST_WORDS = 12


def daily_seed(day: date, salt: str) -> str:
    return day.isoformat() + salt


def daily_theme(day: date, paths: Iterable[str], salt: str) -> str:
    """The path of the day's theme.

    The themes go round in one fixed order. Shuffling each round afresh would let a theme end one
    round and open the next.
    """
    order = Chance.from_text("themes" + salt).shuffled(sorted(paths))
    if not order:
        raise CannotMake("There are no themes to make a word search from.")
    return order[(daily_number(day) - 1) % len(order)]


def pick_words(words: Iterable[str], seed: str, unwanted: Collection[str] = ()) -> list[str]:
    """Ten to twelve of the words, sorted, with none that lies inside another."""
    chance = Chance.from_text(seed)
    count = FEWEST_WORDS + chance.below(MOST_WORDS - FEWEST_WORDS + 1)
    picked: dict[str, str] = {}
    # Unwanted words are passed over after the shuffle, so blocking one leaves the other picks.
    for word in chance.shuffled(sorted(set(words))):
        letters = grid_letters(word)
        if word not in unwanted and not any(_nested(letters, other) for other in picked):
            picked[letters] = word
            if len(picked) == count:
                break
    if len(picked) < FEWEST_WORDS:
        raise CannotMake(
            f"This theme has only {len(picked)} words that can share a grid. "
            f"A puzzle needs {FEWEST_WORDS}."
        )
    return sorted(picked.values())


def _nested(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short in long or short[::-1] in long
