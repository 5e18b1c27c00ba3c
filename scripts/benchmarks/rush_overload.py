"""A rush of three times RUSH_PLAYERS. Nobody who starts may lose a word, and all must play."""

from collections.abc import Iterator
from dataclasses import replace

from load.apart import allow_many_sockets

from benchmarks.measuring import Figure
from benchmarks.rush_sites import RUSH, databases
from benchmarks.rush_trials import ALONE, trial

TIMES = 3


def run() -> Iterator[Figure]:
    allow_many_sockets()
    for database in databases():
        crowd = trial(database, replace(RUSH, players=TIMES * RUSH.players))
        yield Figure(
            f"rush_overload {database.name} p95",
            "ms/request",
            crowd.percentile(95),
            trial(database, ALONE).percentile(95),
            "a lone player",
            "everyone plays, and nobody loses a word",
            not crowd.faults,
        )
