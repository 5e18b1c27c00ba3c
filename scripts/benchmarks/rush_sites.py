"""What a rush needs: a site that nobody has played on, on either database, and words to play."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path

import postgres
from instances import Instance
from load.crowd import Rush
from load.plans import Plan, plans_for
from load.store import Store
from scratch import ROOT

from benchmarks import release
from puzzles.wordfren.publishing import board_from
from wordgames.lexicon import editions
from wordgames.web.days import today

# The environment may ask for a smaller or quicker rush.
RUSH = Rush(int(os.environ.get("RUSH_PLAYERS", 500)), pace=float(os.environ.get("RUSH_PACE", 3)))
WORKERS = min(max(os.cpu_count() or 1, 2), 8)  # as `serve` has by default
MOVES = 30


@dataclass(frozen=True)
class Database:
    name: str
    fresh: Callable[[], Store]  # a new site, as a first start leaves it
    server: int | None = None  # its process id
    source: Path = ROOT  # the code that it is for
    first: Store | None = None  # of which `fresh` makes copies

    def plans(self) -> list[Plan]:
        return plans() if self.source == ROOT else release.plans(self.first)


def beside_release() -> Iterator[tuple[Database, Database]]:
    """Each kind of database, for today's code and for the release."""
    return zip(databases(), databases(release.checkout()), strict=True)


def databases(source: Path = ROOT) -> Iterator[Database]:
    kinds: dict[str, Callable[[Path, Path], AbstractContextManager[Database]]] = {
        "sqlite": _sqlite,
        "postgres": _postgres,
    }
    for name in os.environ.get("RUSH_DATABASES", "sqlite postgres").split():
        if name not in kinds:
            sys.exit(f"RUSH_DATABASES: there is no {name!r}. Choose from: {', '.join(kinds)}.")
        if name == "postgres" and not postgres.programs():
            say(f"{postgres.MISSING}. Going on without it.")
            continue
        with (
            tempfile.TemporaryDirectory(prefix="wordgames-") as folder,
            kinds[name](Path(folder), source) as database,
        ):
            yield database


def plans() -> list[Plan]:
    return _plans_on(today())


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


@cache
def _plans_on(day: date) -> list[Plan]:
    vocabulary = editions.vocabulary(editions.edition_on(day))
    return plans_for(board_from(vocabulary, day), vocabulary, count=40, moves=MOVES)


@contextmanager
def _sqlite(folder: Path, source: Path) -> Iterator[Database]:
    first = Store(folder / "first")
    with Instance(first.home, source=source):
        pass

    def fresh() -> Store:
        store = Store(Path(tempfile.mkdtemp(dir=folder)))
        first.run(f"VACUUM INTO '{store.file}'")
        return store

    yield Database("sqlite", fresh, None, source, first)


@contextmanager
def _postgres(folder: Path, source: Path) -> Iterator[Database]:
    """A site on PostgreSQL with its default settings, so each commit waits for the disk."""
    with postgres.running() as cluster:
        first, numbers = Store(folder / "first", cluster.create("first")), count()
        with Instance(first.home, first.url, source=source):
            first.run("ANALYZE")

        def fresh() -> Store:
            name = f"copy_{next(numbers)}"
            Store(folder, f"{cluster.url}/postgres").run(f"CREATE DATABASE {name} TEMPLATE first")
            return Store(folder / name, f"{cluster.url}/{name}")

        server = (cluster.folder / "data" / "postmaster.pid").read_text().split()[0]
        yield Database("postgres", fresh, int(server), source, first)
