"""Midnight: a crowd plays a whole visit, against one player who has the site to themselves.

RUSH_PLAYERS, RUSH_PACE (seconds between moves), RUSH_TRIALS and RUSH_DATABASES change its size.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace

from load.apart import allow_many_sockets

from benchmarks.measuring import Figure
from benchmarks.rush_sites import RUSH, Database, databases
from benchmarks.rush_trials import ALONE, Trial, trial

TRIALS = int(os.environ.get("RUSH_TRIALS", 4))  # on each database, at over two minutes each
LIMIT_MS = 100
LONE = "a lone player"


@dataclass(frozen=True, kw_only=True)
class CrowdFigure(Figure):
    players: int
    too_many: int | None = None  # the fewest that were tried and did not keep up

    def __str__(self) -> str:
        beyond = f", and {self.too_many} were too many" if self.too_many else ""
        return f"{super().__str__()} Players: {self.players}{beyond}."


def run() -> Iterator[Figure]:
    allow_many_sockets()
    for database in databases():
        name = f"rush {database.name}"
        alone, full = trial(database, ALONE), trial(database, RUSH)
        yield from _waits(name, full, alone)
        yield from _costs(name, full, alone)
        yield _most_players(name, _search(database, full), alone)


def _waits(name: str, full: Trial, alone: Trial) -> Iterator[Figure]:
    target, met = "no error, and one puzzle", not full.faults
    for share in (50, 95, 99):
        ours, baseline = full.percentile(share), alone.percentile(share)
        yield CrowdFigure(
            f"{name} p{share}",
            "ms/request",
            ours,
            baseline,
            LONE,
            target,
            met,
            players=full.players,
        )


def _costs(name: str, full: Trial, alone: Trial) -> Iterator[Figure]:
    for part, ours, baseline in (
        ("app", full.app, alone.app),
        ("database", full.database, alone.database),
    ):
        if ours:  # SQLite's is part of the app's.
            yield Figure(f"{name} {part} CPU", "ms/visit", ours, baseline, LONE)
    before = "a whole site before any play"
    yield Figure(f"{name} stored", "KB/visit", full.stored, full.unplayed, before)


def _keeps_up(one: Trial) -> bool:
    return not one.faults and one.percentile(95) < LIMIT_MS


def _bounds(trials: list[Trial]) -> tuple[int, int | None]:
    """The most players who were kept up with, and the fewest who were not."""
    most = max((one.players for one in trials if _keeps_up(one)), default=0)
    return most, min((one.players for one in trials if not _keeps_up(one)), default=None)


def _search(database: Database, full: Trial) -> list[Trial]:
    trials = [full]
    while len(trials) < TRIALS:
        most, too_many = _bounds(trials)
        players = (most + too_many) // 2 if too_many else most * 3 // 2
        if players == most:
            break
        trials.append(trial(database, replace(RUSH, players=players)))
    return trials


def _most_players(name: str, trials: list[Trial], alone: Trial) -> Figure:
    """The most players kept up with, and their wait. If none were, the smallest trial's wait."""
    most, too_many = _bounds(trials)
    best = next(one for one in trials if one.players == (most or too_many))
    waits = best.percentile(95), alone.percentile(95)
    target = f"under {LIMIT_MS} ms"
    return CrowdFigure(
        f"{name} p95 at the most players",
        "ms/request",
        *waits,
        LONE,
        target,
        most > 0,
        players=most,
        too_many=too_many,
    )
