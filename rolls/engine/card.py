"""The types of a card, a family of cards and a hit, and helpers that light letters."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field

from rolls.engine.word import Word


@dataclass(slots=True)
class Hit:
    """One match of a card. It must name every word that it relies on.

    The census rescores a word only if a hit names a blocked word, or it has a blocked neighbour.
    """

    lit: Sequence[int] = ()  # places from 0; none stands for the whole word
    names: Sequence[str] = ()
    note: str = ""
    multiplier: int = 0  # for a card whose value depends on the match


Hits = Sequence[Hit]
Finder = Callable[[Word], Hits]

MISS: Hits = ()
WHOLE: Hits = (Hit(),)


def translatable(text: str) -> str:
    """Marks a text for the catalogue, under the name `_`. A page translates it."""
    return text


@dataclass(frozen=True)
class Card:
    """One way for a word to score. Rolls and censuses store its key, and players see its name."""

    name: str
    description: str
    family: str
    find: Finder
    each: bool = False  # every match is a card of its own
    set_values: tuple[int, ...] = ()  # from the rules, where the others come from the census
    examples: str = ""  # familiar words that hit it; the book shows the first that is fit to show
    key: str = ""  # The name that it was released under, whatever it is called since.


@dataclass(frozen=True)
class Family:
    name: str
    cards: list[Card] = field(default_factory=list)

    def card(
        self,
        name: str,
        description: str,
        examples: str = "",
        *,
        each: bool = False,
        set_values: tuple[int, ...] = (),
        key: str = "",
    ) -> Callable[[Finder], Finder]:
        """Adds the decorated function as a card. To rename one, give its old name as `key`."""

        def add(find: Finder) -> Finder:
            rest = (each, set_values, examples, key or name)
            self.cards.append(Card(name, description, self.name, find, *rest))
            return find

        return add


def light_matches(pattern: re.Pattern[str], text: str) -> Hits:
    """Returns one hit that lights every match of the pattern, or a miss."""
    match = pattern.search(text)
    if not match:
        return MISS
    lit: list[int] = []
    while match:
        lit += range(match.start(), match.end())
        match = pattern.search(text, match.end())
    return [Hit(lit)]


def light_letters(letters: Container[str], text: str) -> Hits:
    """Returns one hit that lights these letters wherever they stand."""
    return [Hit([at for at, letter in enumerate(text) if letter in letters])]


def light_ends(text: str, width: int = 1) -> list[int]:
    return [*range(width), *range(len(text) - width, len(text))]
