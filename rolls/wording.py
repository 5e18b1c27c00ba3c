"""Puts what a roll stores, which is English, into the page's language."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

# A word has tiers of the same names, so a tier never appears without what it is a tier of.
ROLL_TIERS = {
    "Mythic": gettext_lazy("Mythic roll"),
    "Epic": gettext_lazy("Epic roll"),
    "Rare": gettext_lazy("Rare roll"),
    "Uncommon": gettext_lazy("Uncommon roll"),
    "Common": gettext_lazy("Common roll"),
}
CARD_GRADES = {
    "Mythic": gettext_lazy("Mythic card"),
    "Epic": gettext_lazy("Epic card"),
    "Rare": gettext_lazy("Rare card"),
    "Uncommon": gettext_lazy("Uncommon card"),
    "Common": gettext_lazy("Common card"),
}
# The origins that the shipped lists name on a card. An admin or an import may add any other.
_ORIGINS = {
    "Chinese": pgettext_lazy("on a card", "Chinese"),
    "Japanese": pgettext_lazy("on a card", "Japanese"),
}


def roll_tier(tier: str) -> str:
    return str(ROLL_TIERS[tier.capitalize()])


def translated_note(note: str) -> str:
    """Returns a hit's note in the page's language, or nothing if it has no translation."""
    if run := re.fullmatch(r"(\d+) in a row", note):
        return _("%(letters)s in a row") % {"letters": run[1]}
    return str(_ORIGINS.get(note, ""))
