"""The row of a word that has senses of its own."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from derive.definitions import forms
from derive.definitions.model import Row, Sense
from wordgames.lexicon import senses as stored
from wordgames.lexicon.glosses import LONGEST_GLOSS, holds_any
from wordgames.lexicon.sensitive import hurtful_words, is_demeaning, is_mature

_MOST_SYNONYMS = 6


@dataclass(frozen=True)
class Entries:
    words: Container[str]
    irregulars: forms.Irregulars
    grim: Container[str]

    def row(self, word: str, senses: Sequence[Sense], banned: Container[str]) -> Row:
        chief, *further = (self._stored(word, sense, banned) for sense in senses)
        synonyms = [other for other in senses[0].synonyms if self._is_fit(other, banned)]
        return Row(
            *(word, "entry", chief.pos, chief.text, "", chief.example),
            synonyms=", ".join(synonyms[:_MOST_SYNONYMS]),
            source=senses[0].source,
            mature=chief.mature,
            further=tuple(further),
        )

    def _stored(self, word: str, sense: Sense, banned: Container[str]) -> stored.Sense:
        examples = (
            " ".join(example.replace("`", "'").split())
            for example in sense.examples
            if not holds_any(example, banned)
            and (sense.source == "model" or self._may_quote(word, example))
        )
        mature = sense.mature or is_mature(sense.text)
        return stored.Sense(sense.pos, sense.text, next(examples, ""), mature)

    def _may_quote(self, word: str, example: str) -> bool:
        def is_the_word(token: str) -> bool:
            links = (*forms.regular(token, self.words), *forms.irregular(token, self.irregulars))
            return token == word or any(link.lemma == word for link in links)

        return (
            len(example) <= LONGEST_GLOSS
            and any(map(is_the_word, re.findall("[a-z]+", example.lower())))
            and not (hurtful_words(example) or holds_any(example, self.grim))
        )

    def _is_fit(self, synonym: str, banned: Container[str]) -> bool:
        unfit = synonym in banned or synonym in self.grim
        return synonym in self.words and not (unfit or is_mature(synonym) or is_demeaning(synonym))
