"""Finds blocked words in what a maker wrote."""

import re
from collections.abc import Iterator

from puzzles.letters import grid_letters
from puzzles.wordsearch.maker import Order
from wordgames.core.phrases import Phrase
from wordgames.lexicon.blocks import blocked_now

_PARTS = (re.compile(r"\S+"), re.compile(r"[^\W\d_]+"))


def objections(order: Order) -> Iterator[tuple[str, Phrase]]:
    """Yields a complaint for each blocked word, after its field: words, title or message."""
    blocked = {grid_letters(word) for word in blocked_now()}

    def within(text: str) -> list[str]:
        # The whole counts too, as a grid drops the spaces and hyphens that would disguise it.
        parts = [text, *(part for pattern in _PARTS for part in pattern.findall(text))]
        by_letters = {grid_letters(part): part for part in parts}
        return [part for letters, part in by_letters.items() if letters in blocked]

    for word in order.recipe.words:
        for part in within(word):
            yield "words", Phrase("“%(word)s” is blocked here. Take it off the list.", word=part)
    for word, clue in order.clues.items():
        for part in within(clue):
            yield "words", _in_clue(part, word)
    for part in within(order.title):
        yield "title", Phrase("“%(word)s” is blocked here. Take it out of the title.", word=part)
    for part in within(order.recipe.message):
        phrase = Phrase("“%(word)s” is blocked here. Take it out of the message.", word=part)
        yield "message", phrase


def _in_clue(part: str, word: str) -> Phrase:
    return Phrase(
        "“%(word)s” is blocked here. Take it out of the clue for “%(answer)s”.",
        word=part,
        answer=word,
    )
