"""Cards for how vowels and consonants fall. Y is always a consonant."""

import re
from functools import lru_cache

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits, light_letters
from rolls.engine.card import translatable as _
from rolls.engine.word import VOWELS, Word

family = Family(_("Vowels and consonants"))

# The values of runs of 2, 3, 4…
CONSONANT_RUNS = (2, 3, 4, 6, 8, 11, 12, 13)
VOWEL_RUNS = (2, 6, 10, 14)

ALL_VOWELS = frozenset(VOWELS)
IN_ORDER = re.compile(r"(a).*?(e).*?(i).*?(o).*?(u)")


@lru_cache(maxsize=4096)  # Words are many, and their shapes few.
def _longest_run(shape: str, kind: str, values: tuple[int, ...]) -> Hits:
    run = max(shape.split("c" if kind == "v" else "v"))
    if len(run) < 2:
        return MISS
    start = shape.index(run)
    value = values[min(len(run) - 2, len(values) - 1)]
    return (Hit(range(start, start + len(run)), note=f"{len(run)} in a row", multiplier=value),)


@family.card(_("Vowel rich"), _("It has more vowels than consonants."), "audio canoe")
def vowel_rich(word: Word) -> Hits:
    return light_letters(VOWELS, word.text) if 2 * word.shape.count("v") > len(word.text) else MISS


@family.card(
    _("One vowel wonder"),
    _("It has three vowels or more, and they are all the same."),
    "banana cheese",
)
def one_vowel_wonder(word: Word) -> Hits:
    count = word.shape.count("v")
    if count >= 3 and word.text.count(word.text[word.shape.index("v")]) == count:
        return light_letters(VOWELS, word.text)
    return MISS


@family.card(_("Perfect balance"), _("It has as many vowels as consonants."), "tomato potato")
def perfect_balance(word: Word) -> Hits:
    return WHOLE if 2 * word.shape.count("v") == len(word.text) else MISS


@family.card(_("Alternator"), _("Vowels and consonants take turns."), "camera lemon")
def alternator(word: Word) -> Hits:
    return MISS if "cc" in word.shape or "vv" in word.shape else WHOLE


@family.card(
    _("Consonant chain"),
    _("Consonants run together. The longer the run, the more it pays."),
    "strengths catchphrase",
    set_values=CONSONANT_RUNS,
)
def consonant_chain(word: Word) -> Hits:
    return _longest_run(word.shape, "c", CONSONANT_RUNS)


@family.card(
    _("Vowel chain"),
    _("Vowels run together. The longer the run, the more it pays."),
    "queue beautiful",
    set_values=VOWEL_RUNS,
)
def vowel_chain(word: Word) -> Hits:
    return _longest_run(word.shape, "v", VOWEL_RUNS) if "vv" in word.shape else MISS


@family.card(_("Vowel sweep"), _("All five vowels turn up."), "education sequoia")
def vowel_sweep(word: Word) -> Hits:
    if "u" in word.text and ALL_VOWELS.issubset(word.letters):
        return light_letters(VOWELS, word.text)
    return MISS


@family.card(_("A to U"), _("A, E, I, O and U turn up in that order."), "facetious abstemious")
def a_to_u(word: Word) -> Hits:
    match = "u" in word.text and IN_ORDER.search(word.text)
    return [Hit([match.start(vowel) for vowel in range(1, 6)])] if match else MISS


@family.card(_("A cappella"), _("It is all vowels."), "eau ai")
def a_cappella(word: Word) -> Hits:
    return MISS if "c" in word.shape else WHOLE


@family.card(_("Bone dry"), _("It has not one vowel."), "rhythm myth")
def bone_dry(word: Word) -> Hits:
    return MISS if "v" in word.shape else WHOLE
