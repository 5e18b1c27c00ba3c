"""Points, combos and ratings. They are all whole numbers, so no install rounds differently."""

from wordgames.core.vocabulary import Tier

COMBO_WINDOW_MS = 3000
TOP_LEVEL = 5
CASCADE_BONUSES = (50, 75)
BOARD_CLEAR = 500
MOVE_CAP = 15_000

_RARITY = {Tier.COMMON: 0, Tier.UNCOMMON: 10, Tier.RARE: 25, Tier.EPIC: 50, Tier.LEGENDARY: 100}
_REPEAT_PERCENT = (100, 50, 25, 10)


def word_points(word: str, tier: Tier, level: int, times_before: int) -> int:
    base = 10 * len(word) ** 2 + 20 * sum(letter in "qzxjk" for letter in word)
    halves = base * (level + 1) + 2 * _RARITY[tier]
    return (halves * _REPEAT_PERCENT[min(times_before, 3)] + 100) // 200


def level_up(level: int) -> int:
    return min(level + 1, TOP_LEVEL)


def multiplier_text(level: int) -> str:
    return f"×{(level + 1) / 2:g}"


def rating(points: int, par: int) -> int:
    """Turns points into the leaderboard's score, from 0 to 10,000. Par gives 5,000."""
    return 10_000 * points // (points + par)
