"""Midnight: a crowd plays a whole visit, on today's code and on the release.

RUSH_PLAYERS, RUSH_PACE (seconds between moves), RUSH_TRIALS and RUSH_DATABASES change its size.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from load.apart import allow_many_sockets

from benchmarks import release
from benchmarks.measuring import Figure
from benchmarks.rush_sites import RUSH, Database, beside_release
from benchmarks.rush_trials import Trial, trial

TRIALS = int(os.environ.get("RUSH_TRIALS", 4))  # of each site, at over two minutes each
LIMIT_MS = 100
MOST_KB = 6


@dataclass(frozen=True, kw_only=True)
class CrowdFigure(Figure):
    players: int
    too_many: int | None = None  # the fewest that were tried and did not keep up

    def __str__(self) -> str:
        beyond = f", and {self.too_many} were too many" if self.too_many else ""
        return f"{super().__str__()} Players: {self.players}{beyond}."


def run() -> Iterator[Figure]:
    allow_many_sockets()
    for ours, released in beside_release():
        name = f"rush {ours.name}"
        new, old = [trial(ours, RUSH)], [trial(released, RUSH)]
        yield from _waits(name, new[0], old[0])
        yield from _costs(name, *_side_by_side(ours, released))
        while len(new) < TRIALS:
            new.append(_next_trial(ours, new))
            old.append(_next_trial(released, old))
        (most, too_many), (before, _) = _bounds(new), _bounds(old)
        yield CrowdFigure(
            f"{name} most players under a p95 of {LIMIT_MS} ms",
            "players",
            most,
            before,
            release.NAME,
            "twice, with an aim of three times",
            carries_twice(new, old),
            players=most,
            too_many=too_many,
        )


def carries_twice(new: list[Trial], old: list[Trial]) -> bool:
    """Whether ours kept up with twice a crowd that was too many for the release.

    Trials are few, so the release may carry far more than the most that it was seen to.
    """
    too_many = _bounds(old)[1]
    return too_many is not None and _bounds(new)[0] >= 2 * too_many


def _side_by_side(*sites: Database) -> list[Trial]:
    """Gives each half of the crowd, at once. A virtual machine's speed drifts between trials."""
    half = replace(RUSH, players=max(RUSH.players // 2, 1))
    with ThreadPoolExecutor() as pool:
        return list(pool.map(trial, sites, [half] * len(sites)))


def _waits(name: str, new: Trial, old: Trial) -> Iterator[Figure]:
    verdict = "no error, and one puzzle", not new.faults
    for share in (50, 95, 99):
        waits = new.percentile(share), old.percentile(share)
        yield CrowdFigure(
            f"{name} p{share}", "ms/request", *waits, release.NAME, *verdict, players=new.players
        )


def _costs(name: str, new: Trial, old: Trial) -> Iterator[Figure]:
    half = "half, with an aim of a third", 2 * new.app <= old.app
    yield Figure(f"{name} app CPU", "ms/visit", new.app, old.app, release.NAME, *half)
    if new.database:  # SQLite's is part of the app's.
        yield Figure(f"{name} database CPU", "ms/visit", new.database, old.database, release.NAME)
    small = f"at most {MOST_KB} KB, with an aim of 4", new.stored <= MOST_KB
    yield Figure(f"{name} stored", "KB/visit", new.stored, old.stored, release.NAME, *small)


def _keeps_up(one: Trial) -> bool:
    return not one.faults and not one.held and one.percentile(95) < LIMIT_MS


def _bounds(trials: list[Trial]) -> tuple[int, int | None]:
    """The most players who were kept up with, and the fewest who were not."""
    most = max((one.players for one in trials if _keeps_up(one)), default=0)
    return most, min((one.players for one in trials if not _keeps_up(one)), default=None)


def _next_trial(database: Database, trials: list[Trial]) -> Trial:
    most, too_many = _bounds(trials)
    players = (most + too_many) // 2 if too_many else most * 3 // 2
    return trial(database, replace(RUSH, players=max(players, 1)))
