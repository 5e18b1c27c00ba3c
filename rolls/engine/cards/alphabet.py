"""Cards for where a word's letters stand in the alphabet."""

import re
from string import ascii_lowercase

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits, light_ends, light_letters
from rolls.engine.card import translatable as _
from rolls.engine.word import Word

family = Family(_("Alphabet"))


def _stretches(length: int) -> re.Pattern[str]:
    """Matches this many consecutive letters of the alphabet."""
    return re.compile("|".join(ascii_lowercase[at : at + length] for at in range(27 - length)))


def _whole_stretch(text: str, match: re.Match[str]) -> range:
    end = match.end()
    while end < len(text) and ord(text[end]) == ord(text[end - 1]) + 1:
        end += 1
    return range(match.start(), end)


THREE_STEPS = _stretches(3)
SIX_STEPS = _stretches(6)


@family.card(
    _("Next door"), _("Its first and last letters are neighbours in the alphabet."), "toys crab"
)
def next_door(word: Word) -> Hits:
    text = word.text
    return [Hit(light_ends(text))] if abs(ord(text[0]) - ord(text[-1])) == 1 else MISS


@family.card(
    _("Alphabet soup"),
    _("It has four letters or more, and they run from A towards Z."),
    "almost biopsy",
)
def alphabet_soup(word: Word) -> Hits:
    return WHOLE if word.text == word.tiles and len(word.text) >= 4 else MISS


@family.card(_("Backwards alphabet"), _("Its letters run from Z towards A."), "sponge wolf")
def backwards_alphabet(word: Word) -> Hits:
    return WHOLE if word.text[::-1] == word.tiles else MISS


@family.card(
    _("Letter collector"),
    _("It holds six consecutive letters of the alphabet, in any order."),
    "feedback boldface",
)
def letter_collector(word: Word) -> Hits:
    if match := SIX_STEPS.search(word.letters):
        return light_letters(
            [word.letters[at] for at in _whole_stretch(word.letters, match)], word.text
        )
    return MISS


@family.card(
    _("Alphabet staircase"),
    _("Three letters in a row climb the alphabet a step at a time."),
    "first student",
)
def alphabet_staircase(word: Word) -> Hits:
    match = THREE_STEPS.search(word.text)
    return [Hit(_whole_stretch(word.text, match))] if match else MISS
