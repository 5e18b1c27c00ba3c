"""A sense as a dictionary gives it, and a row as data/ holds it."""

from dataclasses import dataclass
from typing import NamedTuple

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"
# As the model-written files abbreviate them.
POS_LETTERS = {"n": NOUN, "v": VERB, "a": ADJECTIVE, "r": ADVERB, "p": "preposition"} | {
    "c": "conjunction",
    "d": "determiner",
    "o": "pronoun",
    "i": "interjection",
    "u": "numeral",
    "m": "modal verb",  # apart from verbs, so that CANNED is not a form of "to be able to"
}


@dataclass(frozen=True, slots=True)
class Sense:
    pos: str
    text: str
    source: str
    examples: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    count: int = 0  # how often WordNet's tagged texts use it
    dated: bool = False  # obsolete, rare or slang, so any other sense comes first


class Row(NamedTuple):
    word: str
    kind: str
    pos: str
    text: str
    lemma: str = ""
    example: str = ""
    synonyms: str = ""
    source: str = "rules"
    gloss: str = ""


class Link(NamedTuple):
    """How a word is a form of another: WRENS is the "plural of" WREN, a noun, with -s."""

    lemma: str
    pos: str
    text: str
    ending: str = ""  # empty if irregular


Senses = dict[str, list[Sense]]
