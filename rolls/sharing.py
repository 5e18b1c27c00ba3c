"""The text that a player shares."""

from collections.abc import Set

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.share_links import link_to
from rolls.engine.standing import TIERS
from rolls.models import Roll
from rolls.wording import roll_tier
from wordgames.core.days import daily_number
from wordgames.lexicon.blocks import masked
from wordgames.web.tags import thousands


def stars_of(tier: str) -> int:
    return len(TIERS) - list(TIERS).index(tier)


def star_line(tier: str) -> str:
    return f"{'★' * stars_of(tier):☆<{len(TIERS)}}"


def share_text(roll: Roll, rude: Set[str]) -> str:
    """Returns a roll's share text. A rude word may be dealt, but is masked here."""
    cards = len(roll.card_keys)
    score = ngettext(
        "%(score)s points from %(cards)s card", "%(score)s points from %(cards)s cards", cards
    ) % {"score": thousands(roll.score), "cards": cards}
    standing = _("%(tier)s, beats %(beats)s%%") % {
        "tier": roll_tier(roll.tier),
        "beats": roll.beats,
    }
    return (
        f"RWGdle #{daily_number(roll.day)} 🎲 {masked(roll.word, rude).upper()}\n"
        f"{score}\n"
        f"{star_line(roll.tier)} {standing}\n"
        f"{link_to([roll.result], reverse('roll'))}"
    )
