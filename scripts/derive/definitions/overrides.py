"""Reading labels/definitions.txt, which picks or writes the sense where the rules get it wrong."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from derive.definitions.model import POS_LETTERS, Link, Sense
from derive.errors import BuildError
from derive.formats import rows_of
from wordgames.lexicon.glosses import plain_sentence

_LINE = re.compile(rf"(\+?[a-z]+) ([{''.join(POS_LETTERS)}])(?: ([^|]+?))?(?: \| (.+))?")


class Override(NamedTuple):
    pos: str
    text: str  # a meaning, "~words of a source's sense", "=plural of lemma" or nothing
    example: str

    def link(self) -> Link | None:
        relation, _, lemma = self.text[1:].rpartition(" ")
        return Link(lemma, self.pos, relation) if self.text.startswith("=") else None

    def sense(self, word: str, senses: Sequence[Sense], usual: Sense | None) -> Sense:
        if self.text[:1] not in ("", "~"):
            return Sense(self.pos, self.text, "model", (self.example,) if self.example else ())
        fitting = (s for s in senses if s.pos == self.pos and self.text[1:] in s.text)
        if chosen := next(fitting, None) if self.text else usual:
            return chosen
        raise BuildError(f"definitions.txt: no source has that {self.pos} sense of {word!r}.")


def read(text: str) -> dict[str, Override]:
    overrides = {}
    for row in rows_of(text):
        line = _LINE.fullmatch(row)
        if not line or (line[3] and plain_sentence(line[3]) != line[3]):
            raise BuildError(
                f"definitions.txt: {row!r} is not a word, a letter and a plain meaning."
            )
        if line[1] in overrides:
            raise BuildError(f"definitions.txt: {line[1]!r} is listed twice.")
        overrides[line[1]] = Override(POS_LETTERS[line[2]], line[3] or "", line[4] or "")
    return overrides
