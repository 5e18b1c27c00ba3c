"""Guests who fill rooms, ask for news as a room's page does, and play a WordFren match."""

import asyncio
import random
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from math import inf

from load.browser import Browser, Tally, Wrong
from load.connection import DROPPED, Address, Reply
from load.flood import AT_ONCE
from load.plans import Plan
from load.player import Player, found

WORDS = 10  # by each player
POLL_EVERY, POLL_PATIENCE = 1, 2.5  # seconds, as in _poll.html
# Only ever the text of a header, from the block for benchmarks.
_FIRST_ROOM = IPv4Address("198.18.200.1")
_NEWS = re.compile(r'id="room-poll"[^>]*hx-get="([^"]+)"')
_STATE = re.compile(r'data-view="(\w+)" data-stamp="((\d+)-\d+)" data-turn="(\d+)"')
_STARTS_IN = re.compile(r'data-starts-in="(\d+)"')
PlansOf = Callable[[str], Sequence[Plan]]  # for the board of the room with this code


@dataclass(eq=False)
class Page:
    """A room's page or big screen, open in a browser. Times are by `time.monotonic`."""

    browser: Browser
    news: str = ""
    asks: str = ""
    version: int = -1
    polls: list[tuple[float, float, int]] = field(default_factory=list)  # sent, answered, version

    async def open(self, path: str) -> str:
        text = (await self.browser.open("room", path)).text
        self.news = found(_NEWS, text, f"{path}: nothing to poll")
        self.show(text)
        return text

    def show(self, text: str) -> None:
        if not (state := _STATE.search(text)):
            raise Wrong("room: a reply with no stamp")
        self.asks = f"&view={state[1]}&stamp={state[2]}&turn={state[4]}"
        self.version = int(state[3])

    async def ask(self) -> Reply:
        return await self.browser.send(self.news + self.asks, htmx=True)

    async def keep_up(self, due: float) -> None:
        """Polls until cancelled. As on the page, a turn is dropped while a poll is unanswered."""
        while True:
            await asyncio.sleep(due - time.monotonic())
            try:
                await self._poll()
            except (Wrong, *DROPPED) as error:
                self.browser.tally.failures.append(f"poll: {error!r}")
            while due <= time.monotonic():
                due += POLL_EVERY

    async def _poll(self) -> None:
        sent, asked = time.monotonic(), self.asks
        async with asyncio.timeout(POLL_PATIENCE):
            reply = await self.ask()
        if reply.status not in (200, 204):
            raise Wrong(f"status {reply.status}")
        if reply.status == 200 and asked == self.asks:  # Or else the board has come meanwhile.
            self.show(reply.text)
        self.polls.append((sent, time.monotonic(), self.version))


@dataclass(frozen=True)
class Room:
    code: str
    seats: list[Page]  # the host's first
    screen: Page

    @property
    def path(self) -> str:
        return f"/rooms/{self.code}/"

    @property
    def pages(self) -> list[Page]:
        return [*self.seats, self.screen]


@dataclass(frozen=True)
class Word:
    by: Page
    sent: float
    answered: float


async def quiet_polls(address: Address, rooms: int, players: int, turns: int) -> list[float]:
    """Seconds for a poll with nothing new, and for `/empty`, from the same browsers in turn.

    Each seat polls once a second, so that the true share of polls note that it is still there.
    """
    filled = await _fill(address, rooms, players, Tally())
    pages = [page for room in filled for page in room.seats]
    for page in pages:
        page.show((await page.browser.send(f"{page.news}&view=page", htmx=True)).text)
    polls = [(page.browser, page.news + page.asks) for page in pages]
    empties = [(page.browser, "/empty") for page in pages]
    times = []
    for _ in range(turns + 1):
        due = time.monotonic() + POLL_EVERY
        times.append((await _burst(empties, 200), await _burst(polls, 204)))
        await asyncio.sleep(due - time.monotonic())
    _close(filled)
    empty, poll = (sum(kind) / turns for kind in zip(*times[1:], strict=True))  # One is to warm up.
    return [poll, empty]


async def _burst(requests: list[tuple[Browser, str]], status: int) -> float:
    waiting, start = iter(requests), time.perf_counter()

    async def take_turns() -> None:
        for browser, path in waiting:
            if (got := (await browser.send(path, htmx=True)).status) != status:
                raise Wrong(f"{path}: status {got}, and not {status}")

    await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))
    return (time.perf_counter() - start) / len(requests)


async def matches(
    address: Address, rooms: int, players: int, pace: float, plans_of: PlansOf
) -> tuple[list[float], list[str]]:
    """The seconds that each word took to show on each other page of its room, and the errors."""
    tally, chance = Tally(), random.Random(0)
    filled = await _fill(address, rooms, players, tally)
    polling = [
        asyncio.create_task(page.keep_up(time.monotonic() + chance.uniform(0, POLL_EVERY)))
        for room in filled
        for page in room.pages
    ]
    delays = await asyncio.gather(*(_match(room, pace, plans_of, chance) for room in filled))
    for task in polling:
        task.cancel()
    await asyncio.wait(polling)
    _close(filled)
    shown = [delay for room in delays for delay in room]
    return [each for each in shown if each < inf], tally.failures + ["unseen"] * shown.count(inf)


async def _fill(address: Address, rooms: int, players: int, tally: Tally) -> list[Room]:
    async def fill(behind: str) -> Room:
        screen, host, *guests = (Page(Browser(address, behind, tally)) for _ in range(players + 1))
        path = await _sit(host, "/rooms/new/", {"game": "wordfren", "nickname": "Host"})
        for number, guest in enumerate(guests):
            await _sit(guest, path, {"nickname": f"Guest {number}"})
        await screen.open(f"{path}screen/")
        return Room(path.split("/")[-2], [host, *guests], screen)

    return await asyncio.gather(*(fill(str(_FIRST_ROOM + number)) for number in range(rooms)))


async def _sit(page: Page, door: str, form: dict[str, str]) -> str:
    await page.browser.open("door", door)
    if (reply := await page.browser.send(door, form)).status != 302:
        raise Wrong(f"{door}: status {reply.status}")
    await page.open(reply.headers["location"])
    return reply.headers["location"]


async def _match(room: Room, pace: float, plans_of: PlansOf, chance: random.Random) -> list[float]:
    host = room.seats[0].browser
    while "busy" in (reply := await host.send(f"{room.path}host/", {"action": "start"})).headers:
        await asyncio.sleep(int(reply.headers["retry-after"]))
    if reply.status != 302:
        raise Wrong(f"Start: status {reply.status}")
    left = int(found(_STARTS_IN, await room.seats[0].open(room.path), "Start: no countdown"))
    starts = time.monotonic() + left / 1000
    plans = await asyncio.to_thread(plans_of, room.code)
    await asyncio.sleep(starts - time.monotonic())
    words: list[Word] = []

    async def deal(page: Page, plan: Plan) -> Player:
        stage = (await page.browser.ask("board", f"{room.path}board/", {})).text
        page.show(stage)
        player = Player(page.browser, plan)
        player.take_board(stage)
        return player

    async def play(page: Page, player: Player, begin: float) -> None:
        for number in range(WORDS):
            due = begin + pace * (number + chance.random())
            await asyncio.sleep(due - time.monotonic())
            await player.move(due)
            words.append(Word(page, due, time.monotonic()))

    players = await asyncio.gather(
        *(deal(page, plans[number % len(plans)]) for number, page in enumerate(room.seats))
    )
    dealt, begin = max(page.version for page in room.seats), time.monotonic()
    await asyncio.gather(*(play(*pair, begin) for pair in zip(room.seats, players, strict=True)))
    await asyncio.sleep(POLL_EVERY + POLL_PATIENCE)
    if any(page.version != dealt + len(words) for page in room.pages):
        host.tally.failures.append("room: a last stamp that does not count each word once")
    return [delay for word in words for delay in _delays(word, words, dealt, room.pages)]


def _delays(word: Word, words: list[Word], dealt: int, pages: list[Page]) -> list[float]:
    """Each word adds one to the room's version, but words in flight together have no known order.

    So a reply has this one if its stamp counts all that were sent before this was answered, or if
    it was asked for after that. Neither can make a delay look shorter than it was.
    """
    surely = dealt + sum(other.sent <= word.answered for other in words)

    def shown_at(page: Page) -> float:
        having = (at for sent, at, seen in page.polls if seen >= surely or sent >= word.answered)
        return next(having, inf)

    return [shown_at(page) - word.sent for page in pages if page is not word.by]


def _close(rooms: list[Room]) -> None:
    for room in rooms:
        for page in room.pages:
            page.browser.close()
