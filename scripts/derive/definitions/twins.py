"""Gives a British spelling its American twin's senses, and has each row name the other."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from derive.definitions.model import Row, Senses


def shared(senses: Senses, twins: Mapping[str, str], *, overrule: bool) -> Senses:
    """The senses, with each American word's also under its British twin, in British spelling."""
    british = {american: word for word, american in sorted(twins.items(), reverse=True)}

    def respelled(text: str, word: str) -> str:
        def spelling(found: re.Match[str]) -> str:
            lower = found[0].lower()
            other = word if lower == twins[word] else british.get(lower, lower)
            if "our" not in other and other[:3] != word[:3] and lower[:3] != twins[word][:3]:
                return found[0]  # Another word may be CHECK or STORY in its usual sense.
            return other.capitalize() if found[0].istitle() else other

        return re.sub("[A-Za-z]+", spelling, text)

    return senses | {
        word: [
            replace(
                sense,
                examples=tuple(respelled(example, word) for example in sense.examples),
                synonyms=tuple(other for other in sense.synonyms if other != word),
            )
            for sense in senses[american]
        ]
        for word, american in twins.items()
        if american in senses and (overrule or word not in senses)
    }


def named(rows: Iterable[Row], twins: Mapping[str, str]) -> list[Row]:
    british = {american: word for word, american in sorted(twins.items(), reverse=True)}
    return [
        row._replace(british=british.get(row.word, ""), american=twins.get(row.word, ""))
        for row in rows
    ]
