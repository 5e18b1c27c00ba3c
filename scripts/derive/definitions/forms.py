"""Which words a word could be a form of, by spelling and by the lists of irregular forms."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence

from derive.definitions.model import ADJECTIVE, ADVERB, NOUN, VERB, Link

Irregulars = Mapping[str, Sequence[tuple[str, str]]]

PLURAL, PRESENT = "plural of", "present tense of"
PAST, PARTICIPLE, ING = "past tense of", "past participle of", "present participle of"
COMPARATIVE, SUPERLATIVE, SPELLING = "comparative of", "superlative of", "another spelling of"

_FOREIGN_PLURALS = (
    *(("ae", "a"), ("i", "us"), ("a", "um"), ("a", "on"), ("ses", "sis"), ("ices", "ex")),
    *(("ices", "ix"), ("mata", "ma"), ("ides", "is"), ("eaux", "eau"), ("i", "o"), ("men", "man")),
)
_SPELLINGS = (
    (r"(?<=...)is(e|er|ation|able)$", r"iz\1"),
    (r"(?<=..)yse$", "yze"),
    (r"(?<=..)our", "or"),
    (r"(?<=..)([tb])re$", r"\1er"),
    (r"[ao]e(?=[a-z]{3})", "e"),
    ("sulph", "sulf"),
    (r"(?<=.{5})ine$", "in"),
    (r"(?<=.{5})in$", "ine"),
    (r"(?<=.{4})ide$", "id"),
    (r"(?<=.{4})id$", "ide"),
    (r"(?<=.{3})ey$", "y"),
    (r"^in(?=.{5})", "en"),
    (r"^im(?=.{5})", "em"),
    ("leuc", "leuk"),
)
_MUST_DOUBLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_PARTICIPLE = re.compile(r"(?:en|[wr]n|rne|one|lain|ung|unk|[rw]um|gun)$")


def stems(word: str, ending: str) -> list[str]:
    """The spellings that give this word when they take the ending: HOPE for HOPED, never HOP."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return []
    found = [stem[:-1] + "y"] if stem.endswith("i") and ending[0] != "i" else []
    if ending[0] not in "aeiouy":
        return [stem, *found]
    if ending[0] == "e" or not stem.endswith("e"):
        found.append(stem + "e")
    if not _MUST_DOUBLE.fullmatch(stem):
        found.append(stem)
    if stem[-1] == stem[-2] or stem.endswith("ick"):
        found.append(stem[:-1])
    return [stem for stem in found if re.search("[aeiouy]", stem[:-1]) or stem[-1] in "yo"]


def regular(word: str, words: Container[str]) -> Iterator[Link]:
    for lemma, ending in _singulars(word):
        yield Link(lemma, NOUN, PLURAL, ending)
        yield Link(lemma, VERB, PRESENT, ending)
    for ending, text in (("ed", PAST), ("ing", ING)):
        yield from (Link(lemma, VERB, text, ending) for lemma in stems(word, ending))
    for ending, twin, text in (("er", "est", COMPARATIVE), ("est", "er", SUPERLATIVE)):
        # Without its twin, an -er word is someone who does a thing.
        if word.removesuffix(ending) + twin in words:
            for lemma in stems(word, ending):
                yield Link(lemma, ADJECTIVE, text, ending)
                yield Link(lemma, ADVERB, text, ending)
                if word.endswith("i" + ending):
                    yield Link(lemma[:-1] + "ey", ADJECTIVE, text, ending)


def irregular(word: str, irregulars: Irregulars) -> Iterator[Link]:
    for lemma, pos in irregulars.get(word, ()):
        yield Link(lemma, pos, _relation(word, pos))


def guessed(word: str, words: Container[str], irregulars: Irregulars) -> Iterator[Link]:
    """Likely links, for a word that no dictionary has: OUTSWAM, ALEWIVES, ZOEAE."""
    if word + "s" in words:
        return
    for cut in range(2, len(word) - 2):
        for link in irregular(word[cut:], irregulars):
            yield link._replace(lemma=word[:cut] + link.lemma)
    for plural, singular in _FOREIGN_PLURALS:
        if word.endswith(plural) and len(word) > 4:
            yield Link(word.removesuffix(plural) + singular, NOUN, PLURAL)


def ing_form(word: str, words: Container[str]) -> str | None:
    """The word's -ing form, if the list has one, which shows that it is a verb."""
    spellings = (word + "ing", word[:-1] + "ing", word + word[-1] + "ing", word + "king")
    return next((form for form in spellings if form in words and word in stems(form, "ing")), None)


def has_plural(word: str, words: Container[str]) -> bool:
    return any(form in words for form in (word + "s", word + "es", word[:-1] + "ies"))


def respellings(word: str) -> list[str]:
    return [other for old, new in _SPELLINGS if (other := re.sub(old, new, word)) != word]


def _singulars(word: str) -> Iterator[tuple[str, str]]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1], "s"
    if re.search("(?:[sxzo]|[cs]h)es$", word):
        yield word[:-2], "es"
    if word.endswith(("zzes", "sses")):
        yield word[:-3], "es"
    if word.endswith("ies"):
        yield word[:-3] + "y", "es"


def _relation(form: str, pos: str) -> str:
    if pos == NOUN:
        return PLURAL
    if pos == ADJECTIVE:
        return SUPERLATIVE if form.endswith("st") else COMPARATIVE
    if form.endswith("ing"):
        return ING
    if form.endswith("s"):
        return PRESENT
    return PARTICIPLE if _PARTICIPLE.search(form) else PAST
