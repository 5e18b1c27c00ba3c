"""A room's poll against an empty view, and how soon a word shows to the others in full rooms."""

import asyncio
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from django.db import connection
from instances import Instance
from load import apart
from load import rooms as load
from load.plans import Plan, plans_for

from benchmarks.measuring import Figure
from benchmarks.rush_sites import WORKERS, say
from benchmarks.rush_trials import percentile
from puzzles.rooms.models import Room
from puzzles.wordfren.models import WordFrenPuzzle
from wordgames.lexicon import editions

# The environment may ask for fewer or smaller rooms.
ROOMS, PLAYERS = int(os.environ.get("ROOM_COUNT", 6)), int(os.environ.get("ROOM_PLAYERS", 30))
PACE = 3  # seconds between one player's words
TURNS = 10  # of quiet polls, a second each
PLANS = 3  # for a room. More would not be ready when its countdown ends.
MOST_TIMES, LONGEST_MS = 2, 1500


def run() -> Iterator[Figure]:
    home = Path(os.environ["WORDGAMES_HOME"])  # This process reads each room's board from it.
    yield _quiet_poll(home)
    with Instance(home, workers=WORKERS) as site:
        # Two players keep nobody waiting, so they play faster, to be done sooner.
        baseline, earlier = _p95(site, 1, 2, PACE / 2)
        ours, errors = _p95(site, ROOMS, PLAYERS, PACE)
    name = f"room word shown, {ROOMS} rooms of {PLAYERS}"
    met = ours <= LONGEST_MS and not errors + earlier
    target = "at most 1.5 s at p95, with no error"
    yield Figure(name, "ms/word", ours, baseline, "one room of 2", target, met)


def _quiet_poll(home: Path) -> Figure:
    site = Instance(home, workers=1)  # The load needs the other core.
    site.settings["DJANGO_SETTINGS_MODULE"] = "benchmarks.move_settings"
    with site:
        poll, empty = apart.run(load.quiet_polls, site.address, min(ROOMS, 3), PLAYERS, TURNS)
    target, met = f"at most {MOST_TIMES}×", poll <= MOST_TIMES * empty
    return Figure(
        "room poll", "ms/request", 1000 * poll, 1000 * empty, "an empty view", target, met
    )


def _p95(site: Instance, rooms: int, players: int, pace: float) -> tuple[float, int]:
    """Milliseconds until a word shows on another page, and the number of errors."""
    delays, errors = asyncio.run(load.matches(site.address, rooms, players, pace, _plans_of))
    delays.sort()
    say(
        f"room, {rooms} of {players}: {len(delays)} sightings, with a median of "
        f"{1000 * percentile(delays, 50):.0f} ms and the longest {1000 * delays[-1]:.0f} ms. "
        f"Errors: {dict(Counter(errors)) or 'none'}."
    )
    return 1000 * percentile(delays, 95), len(errors)


def _plans_of(code: str) -> list[Plan]:
    board = WordFrenPuzzle.objects.get(pk=Room.objects.get(code=code).puzzle["id"])
    vocabulary = editions.vocabulary(board.edition_id)
    connection.close()  # It is a passing thread's.
    return plans_for(board.to_engine(), vocabulary, count=PLANS, moves=load.WORDS)
