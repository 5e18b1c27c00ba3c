"""The text that a player shares."""

from collections.abc import Set

from rolls.engine.standing import TIERS
from rolls.models import Roll
from wordgames.core.days import daily_number
from wordgames.lexicon.blocks import masked


def share_text(roll: Roll, rude: Set[str], url: str) -> str:
    """A rude word may be dealt, but the site doesn't brag of it."""
    stars = sum(roll.per_mille >= 10 * least for least in TIERS.values())
    count = len(roll.cards)
    return "\n".join(
        [
            f"RWGdle #{daily_number(roll.day)} 🎲 {masked(roll.word, rude).upper()}",
            f"{roll.score:,} points from {count} card{'' if count == 1 else 's'}",
            f"{'★' * stars:☆<{len(TIERS)}} {roll.tier}, beats {roll.beats}%",
            url,
        ]
    )
