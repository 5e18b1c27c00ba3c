"""The twists of the worlds: each changes one rule of the daily game."""

from typing import NamedTuple

from puzzles.wordfren.engine.board import SHORTEST_WORD
from puzzles.wordfren.engine.scoring import CASCADE_BONUSES, COMBO_WINDOW_MS


class Twist(NamedTuple):
    combo_ms: int = COMBO_WINDOW_MS
    cascade_bonuses: tuple[int, ...] = CASCADE_BONUSES
    shortest: int = SHORTEST_WORD
    # A board has one of these as its golden letter, which takes a word straight to the top combo.
    golden_letters: str = ""


TWISTS = {
    "": Twist(),
    "drift": Twist(combo_ms=6000),
    "gold": Twist(golden_letters="cdhmp"),
    "chain": Twist(cascade_bonuses=(300, 600, 900, 1200)),
    "long": Twist(shortest=4),
}
