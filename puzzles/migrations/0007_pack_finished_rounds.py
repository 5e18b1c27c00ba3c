"""Packs every finished round. It has its own copy of version 1 of the format."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

from django.db import migrations
from django.utils import timezone

BATCH = 200  # rounds
_COLUMNS = ("id", "number", "ms", "sent", "outcome")
_OUTCOME = ("word", "refusal", "clears", "bonus", "points", "so_close")
_CLEAR = ("word", "cells", "tier", "combo", "points")


def pack(apps: Any, editor: Any) -> None:
    rounds, moves = _tables(apps, editor)
    for batch in _batches(rounds.filter(packed=None, result__finished_at__lte=timezone.now())):
        rows, found = defaultdict(list), moves.filter(round__in=batch)
        for round_id, *row in found.order_by("number").values_list("round", *_COLUMNS):
            rows[round_id].append(row)
        states = dict(rounds.filter(pk__in=batch).values_list("pk", "state"))
        packs = [(_encode(own, states[round_id]), round_id.hex) for round_id, own in rows.items()]
        with editor.connection.cursor() as cursor:
            cursor.executemany(
                "UPDATE puzzles_round SET packed = %s, state = '{}' WHERE id = %s", packs
            )
            # Only what was read: a running site may have stored a late word since.
            lasts = [(round_id.hex, own[-1][1]) for round_id, own in rows.items()]
            cursor.executemany(
                "DELETE FROM puzzles_move WHERE round_id = %s AND number <= %s", lasts
            )
    _settle(editor)


def unpack(apps: Any, editor: Any) -> None:
    rounds, moves = _tables(apps, editor)
    for batch in _batches(rounds.filter(packed__isnull=False)):
        found = rounds.filter(pk__in=batch)
        moves.bulk_create(
            moves.model(round_id=round_id, **dict(zip(_COLUMNS, row, strict=True)))
            for round_id, packed in found.values_list("pk", "packed")
            for row in _decode(packed)
        )
        for round_id, packed in found.filter(state={}).values_list("pk", "packed"):
            rounds.filter(pk=round_id).update(state=json.loads(zlib.decompress(packed[1:]))[5])
        found.update(packed=None)
    _settle(editor)


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0006_packed_moves"),
    ]

    operations = [migrations.RunPython(pack, unpack)]


def _tables(apps: Any, editor: Any) -> list[Any]:
    models = (apps.get_model("puzzles", name) for name in ("Round", "Move"))
    return [model.objects.using(editor.connection.alias) for model in models]


def _batches(rounds: Any) -> Iterator[list[Any]]:
    keys = rounds.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:BATCH])
    while batch:
        yield batch
        batch = list(keys.filter(pk__gt=batch[-1])[:BATCH])


def _settle(editor: Any) -> None:
    """Runs PostgreSQL's deferred checks, or a later step of a restore couldn't alter the tables."""
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


def _encode(rows: Sequence[Sequence[Any]], state: Any) -> bytes:
    ids, numbers, times, sent, outcomes = zip(*rows, strict=True)
    columns = [_steps(ids), _steps(numbers), _steps(times), sent, [*map(_shortened, outcomes)]]
    return b"\x01" + zlib.compress(json.dumps([*columns, state], separators=(",", ":")).encode())


def _decode(packed: bytes) -> Iterable[Sequence[Any]]:
    ids, numbers, times, sent, outcomes, _state = json.loads(zlib.decompress(packed[1:]))
    counted = map(accumulate, (ids, numbers, times))
    return zip(*counted, sent, map(_restored, outcomes), strict=True)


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
