"""What the solver read, as a form to correct and send again."""

from typing import Any

from django.http import QueryDict

from puzzles.wordsearch.engine.puzzle import OUTSIDE
from puzzles.wordsearch.solver import Solution

MOST_LEFT_OUT = 60


def reading_context(solution: Solution) -> dict[str, Any]:
    return {
        "grid": "\n".join(" ".join(row.replace(OUTSIDE, ".")) for row in solution.rows),
        "words": "\n".join(solution.words),
        "left_out": [" ".join(line.split()) for line in solution.left_out[:MOST_LEFT_OUT]],
    }


def with_lines_restored(sent: QueryDict) -> QueryDict:
    """Puts each left-out line where the visitor chose: in the list, or above or below the grid."""
    lines = list(zip(sent.getlist("line"), sent.getlist("use"), strict=False))[:MOST_LEFT_OUT]
    if not lines:
        return sent

    def rows(place: str) -> list[str]:
        return [" ".join("".join(line.split())) for line, use in lines if use == place]

    words = [word.strip() for line, use in lines if use == "word" for word in line.split(",")]
    data = sent.copy()
    data["grid"] = "\n".join([*rows("top"), sent.get("grid", "").strip("\r\n"), *rows("bottom")])
    data["words"] = "\n".join([sent.get("words", "").strip(), *words])
    return data
