"""The blocked, rude and grim words as they are now, for checking what is about to be stored."""

import re
from collections.abc import Set

from wordgames.core.text import unaccented
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import GrimWord, RudeWord


def rude_now() -> frozenset[str]:
    return frozenset(RudeWord.objects.values_list("text", flat=True))


def grim_now() -> frozenset[str]:
    return frozenset(GrimWord.objects.values_list("text", flat=True))


def unwanted_now() -> frozenset[str]:
    return blocked_now() | rude_now()


def blocked_word_in(text: str, blocked: Set[str]) -> str | None:
    """A blocked word that the text holds, if any. Accents are ignored, as the lists have none."""
    found = (word for word in re.findall("[a-zñ]+", unaccented(text)) if word in blocked)
    return min(found, default=None)
