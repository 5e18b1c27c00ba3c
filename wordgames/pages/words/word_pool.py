"""The words that the vocabulary games may ask one player, in the order that they should."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import Player
from wordgames.core.chance import Chance
from wordgames.core.days import ONE_DAY
from wordgames.core.giveaways import gives_away, words_in
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.cards import Card, Dictionary
from wordgames.lexicon.models import Definition
from wordgames.lexicon.sensitive import is_mature
from wordgames.pages.words.found_words import Collection
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web.days import today

OWN = 60  # of the player's finds, drawn at random
DAYS = 20  # of words of the day
MOST_FEATURED = 3  # so that a newcomer gets some easier words too


def fair_cards(words: Iterable[str], dictionary: Dictionary) -> dict[str, Card]:
    """The cards that a game may show, in order: nothing rude, grim or mature, and no giveaway."""
    cards = dictionary.cards(dict.fromkeys(words))
    return {card.word: card for card in cards if _is_fair(card, dictionary)}


def _is_fair(card: Card, dictionary: Dictionary) -> bool:
    names = [name for name in (card.word, card.lemma) if name]
    return (
        bool(card.meaning)
        and card.kind != Definition.Kind.PARTS
        and "•" not in card.meaning  # a blocked word, masked
        and not (card.mature or is_mature(card.meaning))
        and dictionary.vocabulary.unoffered.isdisjoint([*names, *words_in(card.meaning)])
        and not any(gives_away(card.meaning, name) for name in names)
    )


@dataclass(frozen=True)
class Pool:
    player: Player | None
    dictionary: Dictionary
    chance: Chance

    def personal(self) -> dict[str, Card]:
        """A word of the day, then the player's finds, less familiar first, then two more."""
        found = Collection.of(self.player).words
        own = self.chance.shuffled(found)[:OWN]
        own.sort(key=lambda word: self.dictionary.vocabulary.tier(word) == Tier.COMMON)
        days = self.chance.shuffled(today() - ONE_DAY * back for back in range(DAYS))
        shown = [card.word for card in featured(days, self.dictionary).values()]
        daily = list(fair_cards(shown, self.dictionary))[:MOST_FEATURED]
        return fair_cards([*daily[:1], *own, *daily[1:]], self.dictionary)

    def common(self, count: int) -> dict[str, Card]:
        """Those that are fair among `count` common words, drawn at random."""
        words = sorted(self.dictionary.vocabulary.common)
        drawn = [self.chance.pick(words) for _ in range(count if words else 0)]
        return fair_cards(drawn, self.dictionary)
