"""Recognises parts of speech, as word lists abbreviate them."""

import re

_SHORT = {
    "noun": ("n",),
    "verb": ("v", "vb", "vt", "vi", "v.t", "v.i"),
    "adjective": ("adj",),
    "adverb": ("adv",),
    "pronoun": ("pron",),
    "preposition": ("prep",),
    "conjunction": ("conj",),
    "interjection": ("interj", "excl"),
    "determiner": ("det",),
    "article": (),
    "numeral": (),
}
# Each way of writing one, with its full name.
PARTS_OF_SPEECH = {name: name for name in _SHORT} | {
    short + dot: name for name, shorts in _SHORT.items() for short in shorts for dot in ("", ".")
}
_SPANISH = {"sustantivo", "nombre", "verbo", "adjetivo", "adverbio", "sust.", "nm", "nf"}
_TRAILING = re.compile(r"(.*\S) ?[(\[]([^()\[\]]{1,16})[)\]]|(.*[^\s,]),? ([a-z.]{1,7}\.)")
_LEADING = re.compile(r"(?:[(\[]([^()\[\]]{1,16})[)\]]|([a-z.]{1,7}\.)|(\w{1,12})(?::| [-–])) (.+)")


def names_parts(text: str) -> bool:
    """Whether it is only parts of speech, as "noun", "(v.)" and "n., adj." are."""
    parts = [part for part in re.split(r"[\s,/&()\[\]]", text[:60].lower()) if part]
    return bool(parts) and all(part in PARTS_OF_SPEECH or part in _SPANISH for part in parts)


def part_after(text: str) -> tuple[str, str]:
    """Splits "sail (v.)" or "sail v." into "sail" and "verb". Other text has no part."""
    if len(text) < 100 and (found := _TRAILING.fullmatch(text)):
        rest, part = filter(None, found.groups())
        if part.lower() in PARTS_OF_SPEECH:
            return rest, PARTS_OF_SPEECH[part.lower()]
    return text, ""


def part_before(text: str) -> tuple[str, str]:
    """Splits "(v.) to go" or "verb - to go" into "to go" and "verb". Other text has no part."""
    if found := _LEADING.fullmatch(text):
        part, rest = filter(None, found.groups())
        if part.lower() in PARTS_OF_SPEECH:
            return rest, PARTS_OF_SPEECH[part.lower()]
    return text, ""
