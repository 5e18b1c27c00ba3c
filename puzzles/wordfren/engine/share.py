"""The share card. It gives nothing away but one rare word."""

from collections.abc import Sequence, Set

from puzzles.wordfren.engine.outcome import Clear
from wordgames.core.vocabulary import Tier

SQUARES = {3: "🟨", 4: "🟧", 5: "🟥", 6: "🟪", 7: "🟦"}  # by length; the last is for 7 and more
SQUARES_A_LINE = 10


def share_card(title: str, words: Sequence[Clear], points: int, unwanted: Set[str]) -> list[str]:
    """Returns the card's lines, from the words that the player formed."""
    squares = "".join(SQUARES[min(len(clear.word), 7)] for clear in words)
    lines = [squares[at : at + SQUARES_A_LINE] for at in range(0, len(squares), SQUARES_A_LINE)]
    summary = f"{points:,} points · {len(words)} word{'' if len(words) == 1 else 's'}"
    if words:
        summary += f" · longest {max(len(clear.word) for clear in words)} letters"
    brags = [clear for clear in words if clear.tier >= Tier.RARE and clear.word not in unwanted]
    rarest = max(brags, key=lambda clear: (clear.tier, len(clear.word)), default=None)
    brag = [f"Rarest: {rarest.word.upper()} ({rarest.tier.label})"] if rarest else []
    return [title, *lines, summary, *brag]
