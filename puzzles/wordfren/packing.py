"""Packs a finished round's moves and state into one column of the round, and deletes their rows."""

from collections.abc import Iterator

from django.db import transaction
from django.utils import timezone

from accounts import results
from accounts.models import Player
from puzzles.wordfren import pack_format
from puzzles.wordfren.models import Move, Round
from wordgames import sql

BATCH = 200  # rounds looked for at once
_PACK = f"""
    UPDATE {Round._meta.db_table} SET packed = %s, state = '{{}}'
    WHERE id = %s AND next_number = %s RETURNING 1
"""
_DELETE = f"DELETE FROM {Move._meta.db_table} WHERE round_id = %s AND number < %s RETURNING 1"


def pack(round_: Round) -> bool:
    """Packs the round, and says whether it did. No query is made if it is packed or unfinished."""
    return round_.packed is None and round_.result.finished and _pack(round_)


def pack_finished() -> Iterator[bool]:
    """Packs each finished round that still has rows, yielding whether it did after each."""
    loose = Round.objects.filter(
        pk__in=Move.objects.values("round"), result__finished_at__lte=timezone.now()
    )
    in_order = loose.select_related("result").order_by("pk")
    batch = list(in_order[:BATCH])
    while batch:
        yield from map(_pack, batch)
        batch = list(in_order.filter(pk__gt=batch[-1].pk)[:BATCH])


def _pack(round_: Round) -> bool:
    """It is compressed with no lock held, and left for later if a move has come meanwhile."""
    moves = round_.played()
    if not moves or len(moves) != round_.next_number - 1:
        return False
    packed = pack_format.encode([move.as_row() for move in moves], round_.state)
    with transaction.atomic():
        # Deleting a player takes the moves before the round, which could deadlock with this.
        results.lock_player(Player(pk=round_.result.player_id))
        if not sql.rows(_PACK, packed, round_.pk.hex, round_.next_number):
            return False
        sql.rows(_DELETE, round_.pk.hex, round_.next_number)
    round_.packed = packed
    return True
