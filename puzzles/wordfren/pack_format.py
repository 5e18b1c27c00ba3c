"""A round's moves and last state as a kilobyte or so, and back again with nothing lost.

Stored packs are read for ever, so a change to the format needs a new version.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

VERSION = b"\x01"
_OUTCOME = ("word", "refusal", "clears", "bonus", "points", "so_close")
_CLEAR = ("word", "cells", "tier", "combo", "points")


class Row(NamedTuple):
    """A move's columns, without its round."""

    id: int
    number: int
    ms: int
    sent: str
    outcome: Any


def encode(rows: Sequence[Row], state: Any) -> bytes:
    """Packs one row or more, column by column, since like compresses best beside like."""
    ids, numbers, times, sent, outcomes = zip(*rows, strict=True)
    columns = [_steps(ids), _steps(numbers), _steps(times), sent, [*map(_shortened, outcomes)]]
    return VERSION + zlib.compress(json.dumps([*columns, state], separators=(",", ":")).encode())


def decode(packed: bytes | memoryview) -> list[Row]:
    ids, numbers, times, sent, outcomes, _state = _columns(packed)
    counted = map(accumulate, (ids, numbers, times))
    return [Row(*row) for row in zip(*counted, sent, map(_restored, outcomes), strict=True)]


def state(packed: bytes | memoryview) -> Any:
    return _columns(packed)[5]


def first_id(packed: bytes | memoryview) -> int:
    return int(min(accumulate(_columns(packed)[0])))


def words(packed: bytes | memoryview) -> Iterator[tuple[int, str]]:
    """Yields the points and text of each move's own word, far more quickly than `decode`."""
    for short in _columns(packed)[4]:
        if isinstance(short, dict):
            yield from ((one["points"], one["word"]) for one in short["whole"]["clears"][:1])
        elif clears := short[_OUTCOME.index("clears")]:
            word, *_, points = clears[0]
            yield points, word


def _columns(packed: bytes | memoryview) -> Any:
    if bytes(packed[:1]) != VERSION:
        raise ValueError("These moves were packed by a later release.")
    return json.loads(zlib.decompress(packed[1:]))


def _steps(values: Iterable[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *values])]


def _shortened(outcome: Any) -> Any:
    """An outcome's values without their keys. One that wouldn't come back equal is kept whole."""
    try:
        clears = [
            [_digits(clear[key]) if key == "cells" else clear[key] for key in _CLEAR]
            for clear in outcome["clears"]
        ]
        short = [clears if key == "clears" else outcome[key] for key in _OUTCOME]
        if _restored(short) == outcome:
            return short
    except (KeyError, TypeError, ValueError):
        pass
    return {"whole": outcome}


def _restored(short: Any) -> Any:
    if isinstance(short, dict):
        return short["whole"]
    outcome = dict(zip(_OUTCOME, short, strict=True))
    outcome["clears"] = [dict(zip(_CLEAR, clear, strict=True)) for clear in outcome["clears"]]
    for clear in outcome["clears"]:
        digits = [*map(int, clear["cells"])]
        clear["cells"] = [digits[at : at + 2] for at in range(0, len(digits), 2)]
    return outcome


def _digits(cells: Iterable[Sequence[int]]) -> str:
    return "".join(f"{row}{column}" for row, column in cells)
