"""A sense as a dictionary gives it, and a row as data/ holds it."""

from dataclasses import dataclass
from typing import NamedTuple

from wordgames.lexicon import senses as stored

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
    mature: bool = False  # by its writer's mark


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
    mature: bool = False
    british: str = ""
    american: str = ""
    further: tuple[stored.Sense, ...] = ()

    def line(self) -> str:
        cells = [*self[:9], "1" * self.mature, self.british, self.american]
        return "\t".join([*map(str, cells), stored.write_senses(self.further, "\t")]).rstrip("\t")


class Link(NamedTuple):
    """How a word is a form of another: WRENS is the "plural of" WREN, a noun, with -s."""

    lemma: str
    pos: str
    text: str
    ending: str = ""  # empty if irregular


Senses = dict[str, list[Sense]]
