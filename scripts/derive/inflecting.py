"""Regular inflections, so that a label list names a lemma once."""

import re
from collections.abc import Callable

_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_CONSONANT_Y = re.compile(r"(?<=[^aeiou])y$")


def noun_forms(lemma: str) -> list[str]:
    if _CONSONANT_Y.search(lemma):
        return [f"{lemma[:-1]}ies"]
    return [lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")]


def verb_forms(lemma: str) -> list[str]:
    return [*noun_forms(lemma), _with(lemma, "ed"), _with(lemma, "ing")]


def adjective_forms(lemma: str) -> list[str]:
    return [_with(lemma, "er"), _with(lemma, "est")]


def _with(lemma: str, suffix: str) -> str:
    if _ONE_SHORT_SYLLABLE.fullmatch(lemma):
        return lemma + lemma[-1] + suffix
    if suffix == "ing":
        return re.sub("(?<![eoy])e$", "", lemma) + suffix
    return _CONSONANT_Y.sub("i", lemma).removesuffix("e") + suffix


FORMS: dict[str, Callable[[str], list[str]]] = {
    "nouns:": noun_forms,
    "verbs:": verb_forms,
    "adjectives:": adjective_forms,
}
