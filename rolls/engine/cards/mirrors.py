"""Cards for reading backwards."""

import re

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits
from rolls.engine.card import translatable as _
from rolls.engine.word import Word

family = Family(_("Mirrors"))

# Every palindrome of five or more letters has one of five or six at its heart.
HEART = re.compile(r"(.)(.)(.)\3?\2\1")


@family.card(
    _("Mirror"), _("It has three letters or more, and reads the same backwards."), "kayak level"
)
def mirror(word: Word) -> Hits:
    return WHOLE if word.text == word.text[::-1] and len(word.text) >= 3 else MISS


@family.card(
    _("Hidden mirror"),
    _("Five or more of its letters, but not all, read the same backwards."),
    "banana referee",
)
def hidden_mirror(word: Word) -> Hits:
    text = word.text
    match = len(text) - len(word.letters) >= 2 and HEART.search(text)
    if not match or text == text[::-1]:
        return MISS
    start, end = match.span()
    while start and end < len(text) and text[start - 1] == text[end]:
        start, end = start - 1, end + 1
    return [Hit(range(start, end))]


@family.card(
    _("Rewind"),
    _("It has three letters or more, and backwards it is another word."),
    "stressed drawer",
)
def rewind(word: Word) -> Hits:
    backwards = word.text[::-1]
    if backwards in word.known and backwards != word.text and len(backwards) >= 3:
        return [Hit(names=[backwards])]
    return MISS
