"""Chooses the word of the day."""

import re
from collections.abc import Set
from datetime import date

from django.conf import settings

from wordgames.core.caching import LoadedOnce
from wordgames.core.chance import Chance
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Tier
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.cards import Card, Dictionary
from wordgames.lexicon.models import Definition, FeaturedWord, Origin, Pronunciation
from wordgames.lexicon.senses import MATURE
from wordgames.lexicon.unwanted import rude_now

SHORTEST = 5
# Nobody wants these with their morning coffee. Each begins a word of the card.
_GRIM = re.compile(
    r"\b(abus|cancer|corpse|crim|dead|death|decei|die|diseas|erot|excre|fec|fraud|genit|insan"
    r"|kill|murder|prostit|racis|rape|retard|sex|slaughter|slave|stupid|suicid|tortur|urin|vomit)"
)


def featured(days: list[date], dictionary: Dictionary) -> dict[date, Card]:
    """Returns each day's card. A word is stored once shown, and changes only if withdrawn."""
    words = dict(FeaturedWord.objects.filter(day__in=days).values_list("day", "word"))
    unfit = blocked_now() | rude_now()  # Not the visitor's own, since the choice is stored.
    for day in days:
        if (day not in words or words[day] in unfit) and (word := _choose(day, unfit)):
            FeaturedWord.objects.filter(day=day, word__in=unfit).delete()
            stored, _ = FeaturedWord.objects.get_or_create(day=day, defaults={"word": word})
            words[day] = stored.word
    cards = {card.word: card for card in dictionary.cards(words.values())}
    return {day: cards[words[day]] for day in days if words.get(day) in cards}


def _choose(day: date, unfit: Set[str]) -> str | None:
    order = _order(editions.edition_on(day))
    # A stand-in comes from the far side of the list, so that it isn't tomorrow's word too.
    places = (daily_number(day) + step * (len(order) // 2 + 1) for step in range(len(order)))
    words = (order[place % len(order)] for place in places)
    return next((word for word in words if word not in unfit), None)


@LoadedOnce
def _order(edition_id: int) -> list[str]:
    """Shuffles the uncommon and rare words with a full card, so none returns before all have."""
    full = Definition.objects.filter(kind=Definition.Kind.ENTRY)
    full = full.filter(word__in=Origin.objects.exclude(origins="").values("word"))
    full = full.filter(word__in=Pronunciation.objects.values("word"))
    full = full.exclude(example="").exclude(synonyms="").exclude(mature=True)
    lists = editions.vocabulary(edition_id)
    words = sorted(
        word
        for word, *texts in full.values_list("word", "text", "example", "synonyms", "further")
        if len(word) >= SHORTEST
        and word not in lists.unoffered
        and lists.tier(word) in (Tier.UNCOMMON, Tier.RARE)
        and not _GRIM.search(" ".join([word, *texts]).lower())
        and MATURE not in texts[-1]
    )
    return Chance.from_text(f"word of the day:{settings.PUZZLE_SALT}").shuffled(words)
