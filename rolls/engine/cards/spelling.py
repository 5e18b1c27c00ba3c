"""Cards for oddities of spelling."""

import re

from rolls.engine.card import MISS, WHOLE, Family, Hit, Hits, light_matches
from rolls.engine.card import translatable as _
from rolls.engine.elements import shortest_split
from rolls.engine.word import Word

family = Family(_("Curiosities"))

RARE_LETTER = re.compile("[jqxz]")
TALL_OR_DEEP = re.compile("[bdfhkltgjpqy]")
RULE_BREAKER = re.compile("cie|(?<!c)ei")
QUIET = re.compile("^(?:kn|gn|wr|ps|rh)|mb$")
LONE_Q = re.compile("q(?!u)")


def _ending(text: str, ending: str) -> Hits:
    if text.endswith(ending) and text != ending:
        return [Hit(range(len(text) - len(ending), len(text)))]
    return MISS


@family.card(_("Contraband"), _("It smuggles in a J, Q, X or Z."), "jazz quiz")
def contraband(word: Word) -> Hits:
    return light_matches(RARE_LETTER, word.text)


@family.card(_("Ing"), _("It ends in -ing."), "morning spring")
def ing(word: Word) -> Hits:
    return _ending(word.text, "ing")


@family.card(_("Ist"), _("It ends in -ist."), "artist dentist")
def ist(word: Word) -> Hits:
    return _ending(word.text, "ist")


@family.card(_("Ish"), _("It ends in -ish."), "selfish radish")
def ish(word: Word) -> Hits:
    return _ending(word.text, "ish")


@family.card(
    _("Flat type"), _("In lower case, no letter reaches up or hangs down."), "ocean summer"
)
def flat_type(word: Word) -> Hits:
    return MISS if TALL_OR_DEEP.search(word.text) else WHOLE


@family.card(
    _("I before E"), _("It breaks the rule “I before E, except after C”."), "weird science"
)
def i_before_e(word: Word) -> Hits:
    text = word.text
    return light_matches(RULE_BREAKER, text) if "ei" in text or "cie" in text else MISS


@family.card(
    _("Quiet letters"), _("It starts with kn, gn, wr, ps or rh, or ends with mb."), "knight thumb"
)
def quiet_letters(word: Word) -> Hits:
    text = word.text
    return light_matches(QUIET, text) if QUIET.match(text) or text[-2:] == "mb" else MISS


@family.card(_("Lone Q"), _("A Q goes without its U."), "qwerty qat")
def lone_q(word: Word) -> Hits:
    return light_matches(LONE_Q, word.text) if "q" in word.text else MISS


@family.card(_("Roman word"), _("Every letter is a Roman numeral."), "civic mimic")
def roman_word(word: Word) -> Hits:
    return MISS if word.text.lstrip("ivxlcdm") else WHOLE


@family.card(
    _("Periodic spelling"),
    _("It can be written in the symbols of chemical elements."),
    "bacon genius",
)
def periodic_spelling(word: Word) -> Hits:
    symbols = shortest_split(word.text)
    return [Hit(note=" · ".join(symbols))] if symbols else MISS
