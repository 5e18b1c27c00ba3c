"""Reading the model-written senses in data/: the learner's dictionary and the short definitions."""

from pathlib import Path
from typing import NamedTuple

from derive.definitions.model import POS_LETTERS
from derive.errors import BuildError
from wordgames.lexicon.senses import Sense

LEARNERS, SHORT = "learners-dictionary.txt", "short-definitions.txt"


class Entry(NamedTuple):
    senses: list[Sense]  # the chief one first
    synonyms: list[str]  # of the chief one


def read(path: Path) -> dict[str, Entry]:
    """Reads lines of `word | n | meaning | example | synonyms`. `n!` marks a mature sense."""
    entries: dict[str, Entry] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        word, letter, text, example, listed, *rest = [c.strip() for c in line.split("|")] + [""] * 4
        pos = POS_LETTERS.get(letter.removesuffix("!"))
        if not (pos and text and word.isalpha() and word.islower()) or any(rest):
            raise BuildError(f"{path.name}, line {number}: this is not `word | n | meaning`.")
        synonyms = [other.strip() for other in listed.split(",") if other.strip()]
        entry = entries.setdefault(word, Entry([], synonyms))
        entry.senses.append(Sense(pos, text, example, letter.endswith("!")))
    return entries
