"""How long each card of a reveal stays on the table, in milliseconds."""

from dataclasses import dataclass

from rolls.hand import Hand, Play

ALL_CARDS = 12_000  # shared out among a hand's cards, within the two bounds below
SHORTEST_HOLD, LONGEST_HOLD = 800, 1_700
RARE_EXTRA = 700
ALL_MATCHES = 1_700  # shared out among one card's matches
SHORTEST_STEP, LONGEST_STEP = 130, 480


@dataclass(frozen=True)
class Pace:
    step: int  # from one match to the next
    hold: int  # after the last


def pace_of(play: Play, hand: Hand) -> Pace:
    """Times a card's reveal: quicker the more there is to show, but longer for a rare card."""
    step = max(SHORTEST_STEP, min(ALL_MATCHES // len(play.matches), LONGEST_STEP))
    hold = max(SHORTEST_HOLD, min(ALL_CARDS // len(hand.plays), LONGEST_HOLD))
    return Pace(step, hold + RARE_EXTRA * play.rare)
