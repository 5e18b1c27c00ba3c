"""Every card. The scorer, the census, the reveal and the manual's table all read this list."""

from rolls.engine.card import Card
from rolls.engine.cards import alphabet, hidden, mirrors, neighbours, repeats, spelling, vowels

FAMILIES = [
    module.family for module in (repeats, hidden, neighbours, vowels, alphabet, spelling, mirrors)
]
CARDS: list[Card] = [card for family in FAMILIES for card in family.cards]
