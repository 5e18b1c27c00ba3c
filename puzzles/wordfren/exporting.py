"""A player's moves for the export, as the rows that they are or were before packing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import Any
from uuid import UUID

from django.db.models import Min, QuerySet

from accounts.models import Result
from puzzles.wordfren import pack_format
from puzzles.wordfren.models import Move, Round
from puzzles.wordfren.pack_format import Row

BATCH = 50  # rounds read at once


def moves_of(held: QuerySet[Result]) -> Iterator[dict[str, Any]]:
    """Yields the moves by rising id, holding only those of the rounds that overlap."""
    waiting: list[tuple[int, UUID, Row]] = []
    firsts = _first_ids(held)
    for batch in _batches(sorted(firsts, key=firsts.__getitem__)):
        while waiting and waiting[0][0] < firsts[batch[0]]:
            yield _exported(*heappop(waiting))
        for round_id, rows in _rows_of(batch).items():
            for row in rows.values():
                heappush(waiting, (row.id, round_id, row))
    while waiting:
        yield _exported(*heappop(waiting))


def _first_ids(held: QuerySet[Result]) -> dict[UUID, int]:
    """Rows are read before packs, here and below, so a round packed meanwhile is not missed."""
    loose = Move.objects.filter(round__result__in=held).order_by()
    firsts: dict[UUID, int] = dict(loose.values_list("round").annotate(Min("pk")))
    for batch in _batches(list(Round.objects.filter(result__in=held).values_list("pk", flat=True))):
        firsts |= {round_id: pack_format.first_id(packed) for round_id, packed in _packs(batch)}
    return firsts


def _rows_of(batch: Sequence[UUID]) -> dict[UUID, dict[int, Row]]:
    rows: dict[UUID, dict[int, Row]] = defaultdict(dict)
    for move in Move.objects.filter(round__in=batch):
        rows[move.round_id][move.number] = move.as_row()
    for round_id, packed in _packs(batch):
        rows[round_id] |= {row.number: row for row in pack_format.decode(packed)}
    return rows


def _packs(batch: Sequence[UUID]) -> list[tuple[UUID, bytes | memoryview]]:
    found = Round.objects.filter(pk__in=batch).values_list("pk", "packed")
    return [(round_id, packed) for round_id, packed in found if packed]


def _batches(round_ids: Sequence[UUID]) -> Iterator[Sequence[UUID]]:
    return (round_ids[at : at + BATCH] for at in range(0, len(round_ids), BATCH))


def _exported(move_id: int, round_id: UUID, row: Row) -> dict[str, Any]:
    return {"id": move_id, "round_id": round_id, **row._asdict()}
