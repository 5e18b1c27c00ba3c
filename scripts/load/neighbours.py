"""Players who keep moving, alone or while others ask the site for something slow."""

import asyncio
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address
from itertools import count
from string import ascii_uppercase

from load.browser import Browser, Tally, Wrong
from load.connection import Address
from load.crowd import gather_players
from load.plans import Plan
from load.player import Player

PLAYERS = 4
PACE = 0.2  # seconds between one player's moves, so 30 moves take six seconds
# Only ever the text of a header, from the upper half of the block for benchmarks.
_FIRST_NEIGHBOUR = IPv4Address("198.19.0.1")


def _nothing(number: int) -> None:
    return None


def _grid(number: int) -> Mapping[str, object]:
    chance = random.Random(number)
    letters = ascii_uppercase + "AEIOSTRN" * 3
    return {"grid": "\n".join("".join(chance.choices(letters, k=50)) for _ in range(50))}


def _address(number: int) -> Mapping[str, object]:
    return {"email": f"neighbour{number}@example.org"}


@dataclass(frozen=True)
class Load:
    """So many visitors, each of whom asks again as soon as they are answered."""

    at_once: int
    path: str
    form: Callable[[int], Mapping[str, object] | None] = _nothing
    statuses: tuple[int, ...] = (200,)  # of a request that was worked on


LOADS = {
    "solves": Load(8, "/wordsearch/solve/", _grid),
    "cards": Load(32, "/cards/"),
    "class sets": Load(8, "/wordsearch/print/pdf/?count=30", statuses=(200, 400)),  # or too slow
    "logins": Load(10, "/auth/login", _address, statuses=(503,)),  # The mail server hangs.
}


@dataclass
class Outcome:
    waits: list[float]  # of the moves, in seconds
    served: int = 0  # of the neighbours' requests
    turned_away: int = 0


async def moves_beside(address: Address, plans: Sequence[Plan], load: Load | None) -> Outcome:
    """Plays whole plans to a timetable, and returns once the last of the load is answered."""
    tally, over, numbers = Tally(), asyncio.Event(), count(random.randrange(60_000))
    players, outcome = gather_players(address, plans, PLAYERS, tally), Outcome(tally.waits["move"])
    for player in players:
        await player.start()

    async def ask(load: Load, browser: Browser) -> None:
        while not over.is_set():
            # Each request is another visitor's, so that no rate limit lightens the load.
            browser.move_to(str(_FIRST_NEIGHBOUR + (number := next(numbers))))
            reply = await browser.send(load.path, load.form(number))
            if "busy" in reply.headers:
                outcome.turned_away += 1
                await asyncio.sleep(int(reply.headers["retry-after"]))
            elif reply.status in load.statuses:
                outcome.served += 1
            else:
                raise Wrong(f"{load.path}: status {reply.status}")

    async def play_all() -> None:
        begin = time.monotonic() + PACE
        await asyncio.gather(
            *(_play(one, begin + PACE * place / PLAYERS) for place, one in enumerate(players))
        )
        over.set()

    others = [Browser(address, "", Tally()) for _ in range(load.at_once if load else 0)]
    for browser in others:
        await browser.open("form", "/auth/login")
    await asyncio.gather(play_all(), *(ask(load, browser) for browser in others if load))
    for browser in (*others, *(player.browser for player in players)):
        browser.close()
    return outcome


async def _play(player: Player, begin: float) -> None:
    """A late move puts off the next, as a player's would. Moves stop when the time is up."""
    moves = len(player.plan.moves)
    for number in range(moves):
        await asyncio.sleep(begin + number * PACE - time.monotonic())
        await player.move()
        if time.monotonic() > begin + moves * PACE:
            return
