"""The rush again, with an instance killed twice, against a lone player on the same site.

On PostgreSQL it is one of two behind nginx. On SQLite it is the only one.
"""

from collections.abc import Iterator
from contextlib import ExitStack

import nginx
from instances import Instance
from load import apart, crowd
from load.killing import rush_with_kills
from load.store import Store

from benchmarks.measuring import Figure
from benchmarks.rush_sites import RUSH, WORKERS, databases, plans, say
from benchmarks.rush_trials import ALONE, faults_in, percentile, waits_in

TARGET = "every acknowledged move and roll stored once"


def run() -> Iterator[Figure]:
    apart.allow_many_sockets()
    for database in databases():
        store = database.fresh()
        if store.url and not nginx.program():
            say(f"{nginx.MISSING}. Going on without it.")
        else:
            yield _figure(f"rush_kill {database.name} p95", store)


def _figure(name: str, store: Store) -> Figure:
    with ExitStack() as stack:
        victim = Instance(store.home, store.url, workers=WORKERS)
        address = victim.address
        if store.url:
            other = Instance(store.home.with_suffix(".other"), store.url, workers=WORKERS)
            address = stack.enter_context(nginx.running([victim.port, other.port])).address
            for instance in (victim, other):
                instance.settings |= {"SITE_URL": address.url, "TRUSTED_PROXIES": "2"}
            stack.enter_context(other)
        stack.enter_context(victim)
        store.forget_puzzles()
        report = rush_with_kills(address, victim, store, plans(), RUSH)
        alone = apart.run(crowd.play, address, plans(), ALONE)
    faults = faults_in(report, store)
    moves = sum(len(receipt.moves) for receipt in report.receipts)
    rolls = sum(bool(receipt.word) for receipt in report.receipts)
    say(
        f"{name}: {moves} moves and {rolls} rolls acknowledged, {len(faults)} faults. "
        f"Players saw {len(report.tally.failures)} tries fail, "
        f"and {report.cut_short} ran out of time."
    )
    for fault in faults[:5]:
        say(f"  {fault[:200]}")
    ours, baseline = (percentile(waits_in(each), 95) for each in (report, alone))
    return Figure(name, "ms/request", ours, baseline, "a lone player", TARGET, not faults)
