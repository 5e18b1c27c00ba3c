"""Every card. The scorer, the census, the reveal and the manual's table all read this list."""

from rolls.engine.card import Card
from rolls.engine.cards import (
    alphabet,
    hidden,
    mirrors,
    neighbours,
    origins,
    repeats,
    spelling,
    vowels,
)

SPELLING_CARDS: list[Card] = [
    card
    for module in (repeats, hidden, neighbours, vowels, alphabet, spelling, mirrors)
    for card in module.family.cards
]
ORIGIN_CARDS: list[Card] = origins.family.cards
CARDS: list[Card] = SPELLING_CARDS + ORIGIN_CARDS
