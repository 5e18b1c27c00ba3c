"""A WordFren move, judged, stored and rendered, against the release's empty view and its move."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from instances import Instance
from load import apart, flood

from benchmarks import release
from benchmarks.measuring import Figure
from benchmarks.rush_sites import Database, beside_release

TURNS = 3
EMPTY_REQUESTS = 60  # from each browser, in a turn
PLAYERS = {"guest": None, "logged in": "/log-in"}
EMPTY = f"an empty view of {release.NAME}"


def run() -> Iterator[Figure]:
    for ours, released in beside_release():
        times = _measure(ours, released)
        empty = times["empty"]
        for who in PLAYERS:
            name, target = f"move {ours.name} {who}", "at most 4×, with an aim of 3×"
            met = times[who] <= 4 * empty
            if ours.server:  # PostgreSQL has no target.
                target, met = "", True
            yield Figure(name, "ms/request", times[who], empty, EMPTY, target, met)
            yield Figure(f"{name}, {release.NAME}", "ms/request", times[f"old {who}"], empty, EMPTY)


def _measure(ours: Database, released: Database) -> dict[str, float]:
    """Takes the two sites in turns, so that a change in the machine's speed reaches both."""
    times: dict[str, list[float]] = defaultdict(list)
    with _site(ours) as new, _site(released) as old:
        for _ in range(TURNS):
            for who, log_in_at in PLAYERS.items():
                empty = (flood.requests, old.address, released.plans(), "/empty", EMPTY_REQUESTS)
                times["empty"].append(apart.run(*empty))
                times[who].append(apart.run(flood.moves, new.address, ours.plans(), log_in_at))
                before = apart.run(flood.moves, old.address, released.plans(), log_in_at)
                times[f"old {who}"].append(before)
    return {name: 1000 * median(turns) for name, turns in times.items()}


def _site(database: Database) -> Instance:
    store = database.fresh()
    # With more workers, the load would compete with them for a core, and slow the baseline most.
    site = Instance(store.home, store.url, workers=1, source=database.source)
    site.settings["DJANGO_SETTINGS_MODULE"] = "benchmarks.move_settings"
    return site
