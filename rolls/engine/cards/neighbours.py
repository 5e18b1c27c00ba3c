"""Cards for the words that a word turns into with a small change."""

from itertools import filterfalse, islice

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits
from rolls.engine.card import translatable as _
from rolls.engine.word import Word

family = Family(_("Shape-shifters"))

MOST_TWINS_NAMED = 8


def _first_difference(one: str, other: str) -> int:
    at = 0
    try:
        while one[at] == other[at]:
            at += 1
    except IndexError:  # One is the start of the other.
        pass
    return at


@family.card(
    _("Inside out"), _("Send its first letter to the end, and it is another word."), "stable heart"
)
def inside_out(word: Word) -> Hits:
    turned = word.text[1:] + word.text[0]
    return [Hit([0], [turned])] if turned in word.known and turned != word.text else MISS


@family.card(
    _("Swap shop"),
    _("Two letters side by side trade places to make a word."),
    "trial angel",
    each=True,
)
def swap_shop(word: Word) -> Hits:
    text, hits = word.text, []
    for other in word.same_tiles:
        if other != text:
            at = _first_difference(text, other)
            if other[at + 2 :] == text[at + 2 :]:
                hits.append(Hit([at, at + 1], [other]))
    return hits


@family.card(
    _("Alphabet step"),
    _("A letter moves one place in the alphabet to make a word."),
    "night mice",
    each=True,
)
def alphabet_step(word: Word) -> Hits:
    # Neighbours differ in one letter, so the sums of their bytes differ by as much as it does.
    total, hits = sum(word.text.encode()), []
    for other in word.neighbours:
        if sum(other.encode()) - total in (-1, 1):
            hits.append(Hit([_first_difference(word.text, other)], [other]))
    return hits


@family.card(
    _("Double or nothing"),
    _("Doubling a letter, or halving a pair, makes a word."),
    "dessert dinner",
    each=True,
)
def double_or_nothing(word: Word) -> Hits:
    text, hits = word.text, []
    for other in word.neighbours:
        if len(other) != len(text) and other in word.same_letters:
            longer = other if len(other) > len(text) else text
            # The two part ways at the end of the run that grew, which must now be a pair.
            at = _first_difference(text, other)
            if at and longer[at] == longer[at - 1] and (at < 2 or longer[at - 2] != longer[at]):
                hits.append(Hit([at - 1, at] if longer is text else [at - 1], [other]))
    return hits


@family.card(
    _("Lonely word"),
    _("Adding, dropping or changing one letter never makes a word."),
    "sphinx awkward",
)
def lonely_word(word: Word) -> Hits:
    return MISS if word.neighbours else WHOLE


@family.card(
    _("Anagram"),
    _("Its letters rearrange into another word."),
    "lemon canoe",
    each=True,
    set_values=(4,),
)
def anagram(word: Word) -> Hits:
    if len(word.same_tiles) == 1:
        return MISS
    return [Hit(names=[other]) for other in word.same_tiles if other != word.text]


@family.card(
    _("Alphabet twins"),
    _("Another word uses the same letters, in different amounts."),
    "banana kitten",
)
def alphabet_twins(word: Word) -> Hits:
    if len(word.same_letters) == len(word.same_tiles):
        return MISS
    twins = filterfalse(word.same_tiles.__contains__, word.same_letters)
    return [Hit((), tuple(islice(twins, MOST_TWINS_NAMED)))]
