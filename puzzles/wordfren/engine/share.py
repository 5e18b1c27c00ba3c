"""What a share card shows. It gives nothing away but one rare word."""

from collections.abc import Sequence, Set

from puzzles.wordfren.engine.outcome import Clear
from wordgames.core.vocabulary import Tier

SQUARES = {3: "🟨", 4: "🟧", 5: "🟥", 6: "🟪", 7: "🟦"}  # by length; the last is for 7 and more
SQUARES_A_LINE = 10


def lines_of_squares(words: Sequence[Clear]) -> list[str]:
    squares = "".join(SQUARES[min(len(clear.word), 7)] for clear in words)
    return [squares[at : at + SQUARES_A_LINE] for at in range(0, len(squares), SQUARES_A_LINE)]


def rarest(words: Sequence[Clear], unwanted: Set[str]) -> Clear | None:
    """Picks the word to boast of, if any is rare or above."""
    brags = [clear for clear in words if clear.tier >= Tier.RARE and clear.word not in unwanted]
    return max(brags, key=lambda clear: (clear.tier, len(clear.word)), default=None)
