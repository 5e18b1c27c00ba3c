"""Counts the common words, of which WordFren needs `FEWEST_COMMON` however the list is edited."""

from wordgames.core.vocabulary import Tier
from wordgames.lexicon.models import Word


def count_common() -> int:
    return Word.objects.filter(tier=Tier.COMMON, accepted=True).count()
