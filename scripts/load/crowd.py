"""Many players at once, each on a timetable that a slow server can't slow down."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address

from load.browser import Browser, Tally, Wrong
from load.connection import Address
from load.plans import Plan
from load.player import Player, Receipt

# Only ever the text of a header. The block is set aside for benchmarks.
_FIRST_VISITOR = IPv4Address("198.18.0.1")


@dataclass(frozen=True)
class Rush:
    players: int
    within: float = 10  # seconds, in which they all arrive
    pace: float = 3  # seconds between moves. Pauses between pages are in proportion.


@dataclass(frozen=True)
class Report:
    tally: Tally
    receipts: list[Receipt]
    errors: list[str]  # what made a player give up

    @property
    def held(self) -> list[float]:
        """For each player who was held at Start, the seconds until they were let in."""
        return self.tally.holds.get("Start", [])

    @property
    def cut_short(self) -> int:
        """The players whose clock ran out while they had words waiting."""
        return sum(bool(receipt.late) for receipt in self.receipts)


def gather_players(
    address: Address, plans: Sequence[Plan], count: int, tally: Tally, first: int = 0
) -> list[Player]:
    """Guests with an address each, numbered from `first`."""
    return [
        Player(Browser(address, str(_FIRST_VISITOR + number), tally), plans[number % len(plans)])
        for number in range(first, first + count)
    ]


async def play(address: Address, plans: Sequence[Plan], rush: Rush) -> Report:
    tally, chance = Tally(), random.Random(0)
    players = gather_players(address, plans, rush.players, tally)
    midnight = time.monotonic() + 0.1
    visits = [
        _visit(player, midnight + chance.uniform(0, rush.within), rush.pace, random.Random(number))
        for number, player in enumerate(players)
    ]
    errors = [error for error in await asyncio.gather(*visits) if error]
    return Report(tally, [player.receipt for player in players], errors)


async def _visit(player: Player, arrival: float, pace: float, chance: random.Random) -> str | None:
    def after(least: float, most: float) -> float:
        return time.monotonic() + pace * chance.uniform(least, most)

    words = len(player.plan.moves)
    try:
        await player.start(await _at(arrival))
        for number in range(words):
            await player.move(await _at(player.started + (number + 0.5) * pace))
            if player.receipt.late:
                break
        await player.see_result(await _at(player.started + words * pace))
        await player.open_roll(await _at(after(1, 4)))
        await player.roll(await _at(after(0.3, 1)))
        await player.open_board("wordfren", await _at(after(3, 5)))  # The reveal plays first.
        await player.open_board("roll", await _at(after(0.5, 1.5)))
    except Wrong as error:
        return str(error)
    finally:
        player.browser.close()
    return None


async def _at(due: float) -> float:
    await asyncio.sleep(due - time.monotonic())
    return due
