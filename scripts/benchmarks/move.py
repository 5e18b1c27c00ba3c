"""A WordFren move, judged, stored and rendered, against an empty view on the same gunicorn."""

from collections.abc import Iterator
from statistics import median

from instances import Instance
from load import apart, flood

from benchmarks.measuring import Figure
from benchmarks.rush_sites import Database, databases, plans

TURNS = 5
EMPTY_REQUESTS = 100  # from each browser, in a turn
PLAYERS = {"guest": None, "logged in": "/log-in"}


def run() -> Iterator[Figure]:
    for database in databases():
        times = _measure(database)
        empty = median(times.pop("empty"))
        for who, turns in times.items():
            yield Figure(
                f"move {database.name} {who}",
                "ms/request",
                1000 * median(turns),
                1000 * empty,
                "an empty view",
                "at most 10×, with an aim of 5×",
                median(turns) <= 10 * empty,
            )


def _measure(database: Database) -> dict[str, list[float]]:
    store, words = database.fresh(), plans()
    # With more workers, the load would compete with them for a core, and slow the baseline most.
    site = Instance(store.home, store.url, workers=1)
    site.settings["DJANGO_SETTINGS_MODULE"] = "benchmarks.move_settings"
    times: dict[str, list[float]] = {name: [] for name in ("empty", *PLAYERS)}
    with site:
        for _ in range(TURNS):
            empty = apart.run(flood.requests, site.address, words, "/empty", EMPTY_REQUESTS)
            times["empty"].append(empty)
            for who, log_in_at in PLAYERS.items():
                times[who].append(apart.run(flood.moves, site.address, words, log_in_at))
    return times
