"""Suggests clues from the dictionary, for a teacher to edit."""

import re
from collections.abc import Iterable

from wordgames.core.giveaways import gives_away, words_in
from wordgames.lexicon.cards import Card
from wordgames.web import family_mode
from wordgames.web.dictionary import dictionary_now

_SHORTEST_CLAUSE = 12


def suggest(words: Iterable[str]) -> dict[str, str]:
    """A clue for each English word that has a meaning which doesn't give it away.

    Pupils read these, so they are chosen as in family mode, whatever the site's setting.
    """
    spelled = {word: word.strip().lower() for word in words}
    with family_mode.on_if(lambda: True):
        dictionary = dictionary_now()
    clues = {card.word: _clue(card) for card in dictionary.cards(set(spelled.values()))}
    return {word: clue for word, plain in spelled.items() if (clue := clues.get(plain))}


def _clue(card: Card) -> str:
    if card.rude:
        return ""
    stems = words_in(f"{card.word} {card.lemma}")
    for sense in card.senses:
        clauses = (one for one in re.split(r";\s*", sense.text) if len(one) >= _SHORTEST_CLAUSE)
        for text in (sense.text, *clauses):
            masked = "•" in text
            if text and not masked and not any(gives_away(text, stem) for stem in stems):
                return text
    return ""
