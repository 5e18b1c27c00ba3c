"""The text that a player shares."""

from collections.abc import Set

from django.urls import reverse

from accounts.share_links import link_to
from rolls.engine.standing import TIERS
from rolls.models import Roll
from wordgames.core.days import daily_number
from wordgames.core.phrases import counted
from wordgames.lexicon.blocks import masked


def stars_of(tier: str) -> int:
    return len(TIERS) - list(TIERS).index(tier)


def star_line(tier: str) -> str:
    return f"{'★' * stars_of(tier):☆<{len(TIERS)}}"


def share_text(roll: Roll, rude: Set[str]) -> str:
    """Returns a roll's share text. A rude word may be dealt, but is masked here."""
    return (
        f"RWGdle #{daily_number(roll.day)} 🎲 {masked(roll.word, rude).upper()}\n"
        f"{roll.score:,} points from {counted(len(roll.cards), 'card')}\n"
        f"{star_line(roll.tier)} {roll.tier}, beats {roll.beats}%\n"
        f"{link_to([roll.result], reverse('roll'))}"
    )
