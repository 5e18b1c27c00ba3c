"""One rush on a server that has just started, and what it cost."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from instances import Instance
from load import apart, crowd, ledger
from load.crowd import Report, Rush
from load.store import Store
from scratch import ROOT

from benchmarks import release
from benchmarks.rush_sites import WORKERS, Database, say

# Alone, a player needn't keep to the clock. This still lets the machine idle between requests.
ALONE = Rush(1, within=0, pace=0.15)


@dataclass(frozen=True)
class Trial:
    players: int
    waits: list[float]  # of every request, in milliseconds, sorted
    faults: list[str]
    # For each player: milliseconds of CPU, and kilobytes in the database.
    app: float
    database: float
    stored: float
    unplayed: float  # kilobytes in the database beforehand
    held: list[float]  # for each player who was held at Start, the seconds

    def percentile(self, share: int) -> float:
        return percentile(self.waits, share)


def trial(database: Database, rush: Rush) -> Trial:
    store, words = database.fresh(), database.plans()
    with Instance(store.home, store.url, workers=WORKERS, source=database.source) as site:
        store.forget_puzzles()
        if rush is ALONE:  # The baseline is a server at its ease, so someone has been before.
            apart.run(crowd.play, site.address, words, Rush(2 * WORKERS, within=0, pace=0.05))
        size, servers = store.size(), (site.process.pid, database.server)
        before = list(map(_cpu_seconds, servers))
        report = apart.run(crowd.play, site.address, words, rush)
        app, server = (_cpu_seconds(pid) - then for pid, then in zip(servers, before, strict=True))
    late = ["a word got through after the clock ran out"] * report.cut_short
    faults = report.tally.failures + late + faults_in(report, store)
    costs = app * 1e3, server * 1e3, (store.size() - size) / 1e3
    app, server, stored = (cost / rush.players for cost in costs)
    _tell(database, rush, report, faults)
    return Trial(
        rush.players, waits_in(report), faults, app, server, stored, size / 1e3, report.held
    )


def faults_in(report: Report, store: Store) -> list[str]:
    boards = store.run("SELECT count(DISTINCT puzzle_id) FROM puzzles_round")[0][0]
    puzzles = [] if boards == 1 else [f"{boards} puzzles were played"]
    return report.errors + puzzles + ledger.discrepancies(store, report.receipts)


def waits_in(report: Report) -> list[float]:
    return sorted(1000 * wait for wait in chain(*report.tally.waits.values()))


def percentile(ordered: list[float], share: int) -> float:
    return ordered[len(ordered) * share // 100]


def _tell(database: Database, rush: Rush, report: Report, faults: list[str]) -> None:
    kinds = ", ".join(
        f"{kind} {1000 * percentile(sorted(waits), 95):.0f}"
        for kind, waits in report.tally.waits.items()
    )
    overall = percentile(waits_in(report), 95)
    site = database.name if database.source == ROOT else f"{database.name} in {release.NAME}"
    say(f"{site}, a rush of {rush.players}: p95 {overall:.0f} ms ({kinds})")
    if report.held:
        say(f"  {len(report.held)} were held at Start, for up to {max(report.held):.0f} s")
    for fault, times in Counter(faults).most_common(5):
        say(f"  {times} × {fault[:200]}")


def _cpu_seconds(pid: int | None) -> float:
    """CPU time of a process and its children, living or not. It is 0 anywhere but on Linux."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*/stat") if pid else ():
        with suppress(OSError):  # It has just ended.
            fields = path.read_text().rpartition(") ")[2].split()
            if str(pid) in (path.parent.name, fields[1]):
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")
