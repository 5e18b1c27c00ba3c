"""The row of a word that has a sense of its own."""

import re
from collections.abc import Container

from derive.definitions import forms
from derive.definitions.model import Row, Sense
from wordgames.lexicon.glosses import LONGEST_GLOSS, holds_any

_MOST_SYNONYMS = 6


def entry_row(
    word: str,
    sense: Sense,
    words: Container[str],
    banned: Container[str],
    irregulars: forms.Irregulars,
) -> Row:
    def uses_word(example: str) -> bool:
        return any(
            token == word
            or any(
                link.lemma == word
                for link in (*forms.regular(token, words), *forms.irregular(token, irregulars))
            )
            for token in re.findall("[a-z]+", example.lower())
        )

    examples = (
        " ".join(example.replace("`", "'").split())
        for example in sense.examples
        if len(example) <= LONGEST_GLOSS and uses_word(example) and not holds_any(example, banned)
    )
    synonyms = [other for other in sense.synonyms if other in words and other not in banned]
    listed = ", ".join(synonyms[:_MOST_SYNONYMS])
    return Row(word, "entry", sense.pos, sense.text, "", next(examples, ""), listed, sense.source)
