"""Kills an instance in the thick of a rush."""

import time
from collections.abc import Sequence
from concurrent.futures import Future

from instances import Instance

from load import apart, crowd
from load.connection import Address
from load.crowd import Report, Rush
from load.plans import Plan
from load.store import Store

MOVES, ROLLS = "puzzles_move", "rolls_roll"
FROZEN = 0.5  # seconds


def rush_with_kills(
    address: Address,
    victim: Instance,
    store: Store,
    plans: Sequence[Plan],
    rush: Rush,
    among: Sequence[str] = (MOVES, ROLLS),
) -> Report:
    """The victim is killed and started again as each table gets a quarter of its new rows."""
    each = {MOVES: len(plans[0].moves), ROLLS: 1}
    moments = {table: _count(store, table) + rush.players * each[table] // 4 for table in among}
    with apart.running(crowd.play, address, plans, rush) as report:
        for table, rows in moments.items():
            _wait_for(store, table, rows, report, pause=max(rush.pace / 4, 0.1))
            # It stops wherever it is. The pause only makes sure that it dies with requests in hand.
            victim.freeze()
            time.sleep(FROZEN)
            victim.kill()
            victim.start()
        return report.result()


def _count(store: Store, table: str) -> int:
    return store.count_moves() if table == MOVES else store.count(table)


def _wait_for(store: Store, table: str, rows: int, report: Future[Report], pause: float) -> None:
    while not report.done():
        if _count(store, table) >= rows:
            return
        time.sleep(pause)
    raise RuntimeError(f"The rush was over before the kill: {report.result().errors[:3]}")
