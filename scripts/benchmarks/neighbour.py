"""A move's p95 while other visitors ask for slow things, against its p95 alone."""

import socket
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from instances import Instance
from load import apart
from load.neighbours import LOADS, Load, Outcome, moves_beside
from load.plans import Plan
from load.store import Store
from scratch import ROOT

from benchmarks import release
from benchmarks.measuring import Figure
from benchmarks.rush_sites import WORKERS, plans, say
from benchmarks.rush_trials import percentile

MOST_TIMES, LONGEST_MS = 10, 1000


def run() -> Iterator[Figure]:
    yield from figures("neighbour", ROOT, lambda store: plans())
    for figure in figures(f"neighbour in {release.NAME},", release.checkout(), release.plans):
        yield replace(figure, target="", met=True)


def figures(name: str, source: Path, plans_of: Callable[[Store], list[Plan]]) -> Iterator[Figure]:
    """Measures the site in `source`, on SQLite. `plans_of` gives rounds for that site's board."""
    with (
        tempfile.TemporaryDirectory(prefix="wordgames-") as home,
        socket.create_server(("127.0.0.1", 0), backlog=128) as silent,  # It never greets.
    ):
        site = Instance(Path(home), workers=WORKERS, source=source)
        site.settings["EMAIL_URL"] = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with site:
            words = plans_of(Store(Path(home)))
            _beside(site, words, None)  # Each worker loads the day's board.
            for kind, load in LOADS.items():
                alone = _beside(site, words, None)
                yield _figure(f"{name} {kind}", alone, _beside(site, words, load))


def _beside(site: Instance, words: list[Plan], load: Load | None) -> Outcome:
    return apart.run(moves_beside, site.address, words, load)


def _figure(name: str, alone: Outcome, beside: Outcome) -> Figure:
    ours, baseline = (1000 * percentile(sorted(one.waits), 95) for one in (beside, alone))
    longest = 1000 * max(beside.waits)
    say(
        f"{name}: the longest of {len(beside.waits)} moves took {longest:.0f} ms. "
        f"Beside them {beside.served} were answered, and {beside.turned_away} turned away."
    )
    target = f"at most {MOST_TIMES}×, and none over 1 s, with an aim of 3×"
    met = ours <= MOST_TIMES * baseline and longest <= LONGEST_MS
    return Figure(name, "ms/move", ours, baseline, "a move alone", target, met)
