"""As many requests as the server will take: each is sent as soon as the last is answered."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from load.browser import Tally, Wrong
from load.connection import Address
from load.crowd import gather_players
from load.plans import Plan
from load.player import Player

AT_ONCE = 8  # Twice a worker's threads, so that it never waits for work.


async def moves(address: Address, plans: Sequence[Plan], log_in_at: str | None) -> float:
    """Seconds a move, with every plan played through. Starting the rounds is not timed."""
    players = gather_players(address, plans, len(plans), Tally())
    for player in players:
        if log_in_at:
            await player.browser.open("login", log_in_at)
        await player.start()

    async def play(player: Player) -> None:
        for _ in player.plan.moves:
            await player.move()
        if player.receipt.late:
            raise Wrong("move: the clock ran out, so it was not judged")

    return await _timed(play, players) / sum(len(plan.moves) for plan in plans)


async def requests(address: Address, plans: Sequence[Plan], path: str, each: int) -> float:
    """Seconds a request for this path, from as many browsers as there are plans."""

    async def ask(player: Player) -> None:
        for _ in range(each):
            if (status := (await player.browser.send(path, htmx=True)).status) != 200:
                raise Wrong(f"{path}: status {status}")

    players = gather_players(address, plans, len(plans), Tally())
    return await _timed(ask, players) / (each * len(plans))


async def _timed(work: Callable[[Player], Awaitable[None]], players: list[Player]) -> float:
    waiting = iter(players)

    async def take_turns() -> None:
        for player in waiting:
            await work(player)
            player.browser.close()

    start = time.perf_counter()
    await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))
    if failures := players[0].browser.tally.failures:
        raise Wrong(failures[0])
    return time.perf_counter() - start
