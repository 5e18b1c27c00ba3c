"""Compares what players were told with what is stored."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from uuid import UUID

from load.player import Receipt
from load.store import Store

_ROUNDS = """
    SELECT played.id, player_id, facts->>'points'
    FROM puzzles_round played JOIN accounts_result result ON result.id = result_id
"""
_ROLLS = """
    SELECT player_id, word, score
    FROM accounts_result result LEFT JOIN rolls_roll ON result.id = result_id WHERE game = 'roll'
"""


def discrepancies(store: Store, receipts: Sequence[Receipt]) -> list[str]:
    """The differences: none if each round, move and roll is stored once, as told, and no more."""
    moves, rounds, rolls = defaultdict(list), defaultdict(list), defaultdict(list)
    owners = {}
    for round_id, sent, points in store.moves():
        moves[_id(round_id)].append((sent, points))
    for round_id, player, points in store.run(_ROUNDS):
        owners[_id(round_id)] = player
        rounds[player].append(int(points))
    for player, word, score in store.run(_ROLLS):
        rolls[player].append((word, int(score)))

    found = []
    for receipt in receipts:
        player, stored = owners.get(receipt.round_id), moves[receipt.round_id]
        totals = accumulate(points for _, points in stored)
        played = [(sent, total) for (sent, _), total in zip(stored, totals, strict=True)]
        earned = list(receipt.moves)
        # An earlier try of a late word may have come in time, and been stored after the refusal.
        earned += [move for move in played[len(earned) :][:1] if move[0] == receipt.late]
        for what, told, kept in (
            ("moves", earned, played),
            ("rounds' points", [earned[-1][1] if earned else 0], rounds[player]),
            ("rolls", [(receipt.word, receipt.score)] if receipt.word else [], rolls[player]),
        ):
            if told != kept:
                found.append(f"{what} of {receipt.round_id}: told {told}, stored {kept}")
    return found


def _id(stored: object) -> str:
    """SQLite keeps a UUID without its hyphens."""
    return str(UUID(str(stored)))
