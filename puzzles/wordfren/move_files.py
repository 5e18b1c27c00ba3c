"""Reads a file of moves for a replay."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzles.wordfren.engine.replay import TimedPath
from wordgames.core.text import decode

MOST_BYTES = 1024 * 1024

_BETWEEN = re.compile(r"[\s,\[\]]*")  # Moves may stand in a list.
_SHAPE = '{"ms": 1200, "cells": [[0, 0], [0, 1], [0, 2]]}'


def read_moves(path: Path) -> list[TimedPath]:
    """Reads JSON Lines, or the same objects indented or in one list. Raises ValueError."""
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Can't read {path}: {error.strerror}.") from None
    if len(raw) > MOST_BYTES:
        raise ValueError(f"{path} is over the limit of 1 MB.")
    try:
        moves = [_move(item, line) for line, item in _items(decode(raw))]
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}, line {error.lineno}: not JSON ({error.msg}).") from None
    except RecursionError:
        raise ValueError(f"{path} is nested too deeply. A move looks like {_SHAPE}.") from None
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None
    if not moves:
        raise ValueError(f"{path} has no moves. A move looks like {_SHAPE}.")
    return moves


def _items(text: str) -> Iterator[tuple[int, Any]]:
    text = "\n".join(text.splitlines())
    decoder, end, line = json.JSONDecoder(), 0, 1
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        value, end = decoder.raw_decode(text, gap.end())
        line += gap[0].count("\n")
        yield line, value
        line += text.count("\n", gap.end(), end)


def _move(item: Any, line: int) -> TimedPath:
    if not isinstance(item, dict) or not {"ms", "cells"} <= item.keys():
        raise ValueError(f"line {line}: a move needs ms and cells, as in {_SHAPE}.")
    ms, cells = item["ms"], item["cells"]
    if not (_is_whole(ms) and 0 <= ms < 10**9):
        raise ValueError(
            f"line {line}: ms should be a whole number from 0 to 999999999, with no quotes, "
            f"not {json.dumps(ms)[:40]}."
        )
    if not isinstance(cells, list) or not all(
        isinstance(cell, list) and len(cell) == 2 and all(map(_is_whole, cell)) for cell in cells
    ):
        raise ValueError(f"line {line}: cells should be a list of [row, column] pairs.")
    return int(ms), [(int(row), int(column)) for row, column in cells]


def _is_whole(value: Any) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())
