"""The rules of Spelling and Meanings: which word comes next, and whether an answer is right."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgames.core.chance import Chance

MOST_TRIES, CHOICES = 4, 4
_TYPOGRAPHY = str.maketrans("’‘´`–‐", "''''--")


class Answer(NamedTuple):
    word: str
    given: str
    right: bool
    hinted: bool


def waiting(words: Sequence[str], answers: Sequence[Answer], seed: str) -> list[str]:
    """The words still to be asked, the next first. A missed one returns after all the others."""
    tries = Counter(answer.word for answer in answers)
    known = {answer.word for answer in answers if answer.right}
    order = Chance.from_text(seed).shuffled(words)
    left = [word for word in order if word not in known and tries[word] < MOST_TRIES]
    return sorted(left, key=tries.__getitem__)


def is_right(word: str, given: str) -> bool:
    """Accents count. Capitals, spacing and a phone's curly apostrophe don't."""
    return _plain(word) == _plain(given)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).lower().split())


def choices(word: str, clues: Mapping[str, str], seed: str) -> list[str]:
    """The word among others of the list, none of which has the same clue."""
    chance = Chance.from_text(seed)
    others = [other for other, clue in clues.items() if _plain(clue) != _plain(clues[word])]
    return list(chance.shuffled([word, *chance.shuffled(others)[: CHOICES - 1]]))
