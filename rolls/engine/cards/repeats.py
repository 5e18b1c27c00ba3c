"""Cards for letters that come more than once."""

import re

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits, light_ends, light_matches
from rolls.engine.card import translatable as _
from rolls.engine.word import Word

family = Family(_("Repeats"))

RUN = re.compile(r"(.)\1+")
TWO_DOUBLES = re.compile(r"(.)\1(.)\2")


def _touching_pairs(word: Word, count: int) -> Hits:
    text = word.text
    if len(text) - len(word.letters) < count or not TWO_DOUBLES.search(text):
        return MISS
    pairs = [run.start() for run in RUN.finditer(text) if len(run[0]) == 2]
    for first in pairs:
        if all(first + 2 * step in pairs for step in range(count)):
            return [Hit(range(first, first + 2 * count))]
    return MISS


def _used_equally(word: Word, times: int) -> bool:
    return len(word.text) == times * len(word.letters) and (
        word.tiles[::times] == word.letters == word.tiles[times - 1 :: times]
    )


@family.card(_("Twins"), _("A letter stands twice in a row."), "apple kitten")
def twins(word: Word) -> Hits:
    return MISS if word.letters == word.tiles else light_matches(RUN, word.text)


@family.card(_("Double twins"), _("Two pairs of letters touch."), "balloon coffee")
def double_twins(word: Word) -> Hits:
    return _touching_pairs(word, 2)


@family.card(_("Triple twins"), _("Three pairs of letters touch."), "bookkeeper bookkeeping")
def triple_twins(word: Word) -> Hits:
    return _touching_pairs(word, 3)


@family.card(_("No repeats"), _("Every letter is different."), "planet dolphin")
def no_repeats(word: Word) -> Hits:
    return WHOLE if word.letters == word.tiles else MISS


@family.card(_("Even company"), _("Every letter appears exactly twice."), "teammate reappear")
def even_company(word: Word) -> Hits:
    return WHOLE if _used_equally(word, 2) else MISS


@family.card(
    _("Perfectly shared"), _("No letter appears more often than another."), "murmur garden"
)
def perfectly_shared(word: Word) -> Hits:
    return WHOLE if _used_equally(word, len(word.text) // len(word.letters)) else MISS


@family.card(
    _("Bookends"),
    _("It has four letters or more, and closes with the two that open it."),
    "church onion",
)
def bookends(word: Word) -> Hits:
    text = word.text
    return [Hit(light_ends(text, 2))] if text[:2] == text[-2:] and len(text) >= 4 else MISS


@family.card(
    _("Ditto"),
    _("It has four letters or more, and its second half repeats its first."),
    "couscous murmur",
)
def ditto(word: Word) -> Hits:
    half = len(word.text) // 2
    return WHOLE if word.text[:half] == word.text[half:] and half >= 2 else MISS
