"""Reading the model-written senses in data/: the learner's dictionary and the short definitions."""

from pathlib import Path

from derive.definitions.model import POS_LETTERS, Sense, Senses
from derive.errors import BuildError

LEARNERS, SHORT = "learners-dictionary.txt", "short-definitions.txt"


def read(path: Path) -> Senses:
    """Reads lines of `word | n | meaning | example | synonyms`. `n!` marks a mature sense."""
    senses: Senses = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        word, letter, text, example, listed, *rest = [c.strip() for c in line.split("|")] + [""] * 4
        pos = POS_LETTERS.get(letter.removesuffix("!"))
        if not (pos and text and word.isalpha() and word.islower()) or any(rest):
            raise BuildError(f"{path.name}, line {number}: this is not `word | n | meaning`.")
        examples = (example,) if example else ()
        synonyms = tuple(other.strip() for other in listed.split(",") if other.strip())
        sense = Sense(pos, text, "model", examples, synonyms, mature=letter.endswith("!"))
        senses.setdefault(word, []).append(sense)
    return senses
