"""One meaning of a word, and the lines in which a definition stores its further meanings."""

from collections.abc import Iterable
from typing import NamedTuple

MATURE = "mature"
MOST_FURTHER = 5
LONGEST_MEANING, LONGEST_EXAMPLE, LONGEST_POS = 180, 300, 16


class Sense(NamedTuple):
    pos: str
    text: str
    example: str = ""
    mature: bool = False  # sexual or graphic, so family mode leaves it out


def read_senses(lines: str) -> list[Sense]:
    """Reads lines of `noun | meaning | example | mature`. The last two may be left out."""
    senses = []
    for number, line in enumerate(filter(str.strip, lines.splitlines()), 1):
        pos, text, example, mark, *rest = [cell.strip() for cell in line.split("|")] + [""] * 3
        if not text or mark.lower() not in ("", MATURE) or any(rest):
            raise ValueError(f"Line {number} should be like “verb | to rest | we sat down”.")
        if len(pos) > LONGEST_POS or len(text) > LONGEST_MEANING or len(example) > LONGEST_EXAMPLE:
            raise ValueError(
                f"Line {number} is too long. A part of speech may have {LONGEST_POS} characters, "
                f"a meaning {LONGEST_MEANING} and an example {LONGEST_EXAMPLE}."
            )
        senses.append(Sense(pos.lower(), text, example, bool(mark)))
    if len(senses) > MOST_FURTHER:
        raise ValueError(f"Give at most {MOST_FURTHER} further meanings.")
    return senses


def write_senses(senses: Iterable[Sense], between: str = "\n") -> str:
    cells = ((one.pos, one.text, one.example, MATURE if one.mature else "") for one in senses)
    lines = (" | ".join(cell.replace("|", "/") for cell in row) for row in cells)
    return between.join(line.rstrip(" |") for line in lines)
