"""A guest who plays WordFren, rolls and opens the boards, and notes what they are told."""

import asyncio
import re
import time
from dataclasses import dataclass, field

from load.browser import FIRST_WAIT, Browser, Wrong
from load.connection import Reply
from load.plans import Plan
from puzzles.wordfren.engine.outcome import Refusal

_ROUND = re.compile(r"/wordfren/rounds/([\w-]+)/move/")
_TILE = re.compile(r'id="t\d+"[^>]*>(\w)<')
_TOTAL = re.compile(r'id="wf-total" data-total="(\d+)"')
_WORD = re.compile(r"Your word is (\w+)\.")
_SO_FAR = re.compile(r'data-total="(\d+)"')
_FETCHES = re.compile(r'hx-get="(/roll/[^"]+)" hx-trigger="load')


@dataclass
class Receipt:
    """What the site has acknowledged to one player."""

    round_id: str = ""
    moves: list[tuple[str, int]] = field(default_factory=list)  # the tiles, and the total after
    late: str = ""  # the tiles of a word that reached the site after the clock ran out
    word: str = ""  # the roll's
    score: int = 0  # the roll's, as its last card has it

    @property
    def total(self) -> int:
        return self.moves[-1][1] if self.moves else 0


class Player:
    """A simulated guest. A bad reply raises `Wrong`. A `due` is by `time.monotonic`, or now."""

    def __init__(self, browser: Browser, plan: Plan) -> None:
        self.browser, self.plan, self.receipt = browser, plan, Receipt()
        self.started = 0.0

    async def start(self, due: float | None = None) -> None:
        """Open the day's page and press Start."""
        await self.browser.open("start page", "/wordfren/", due)
        self.take_board((await self.browser.ask("Start", "/wordfren/", {})).text)

    def take_board(self, stage: str) -> None:
        """Begin the round in this reply."""
        self.started = time.monotonic()
        self.receipt.round_id = found(_ROUND, stage, "Start: no round")
        if "".join(_TILE.findall(stage)) != self.plan.letters:
            raise Wrong("Start: not the plan's board")

    async def move(self, due: float | None = None) -> Reply:
        """Play the plan's next word."""
        due = due or time.monotonic()
        played = self.receipt.moves
        number, tiles = len(played) + 1, self.plan.moves[len(played)]
        form = {"number": number, "tiles": tiles, "ms": round((due - self.started) * 1000)}
        form["changes"] = 1
        path = f"{self._round}move/"
        reply = await self.browser.ask("move", path, form, due=due, wait=FIRST_WAIT)
        if reply.headers.get("move-answered") != str(number):
            raise Wrong("move: out of step")
        if Refusal.LATE.message in reply.text:
            self.receipt.late = tiles
            return reply
        total = int(found(_TOTAL, reply.text, "move: no total"))
        if total <= self.receipt.total:
            raise Wrong("move: no points for a word")
        played.append((tiles, total))
        return reply

    async def see_result(self, due: float | None = None) -> None:
        await self.browser.open("result page", self._round, due)

    async def open_roll(self, due: float | None = None) -> None:
        await self.browser.open("roll page", "/roll/", due)

    async def roll(self, due: float | None = None) -> None:
        reveal = await self.browser.ask("Generate", "/roll/", {}, due=due)
        self.receipt.word = found(_WORD, reveal.text, "Generate: no word")
        self._note_score(reveal.text)
        await asyncio.gather(*map(self._fetch, _FETCHES.findall(reveal.text)))

    async def open_board(self, game: str, due: float | None = None) -> None:
        await self.browser.open("leaderboard", f"/leaderboard?game={game}", due)

    async def _fetch(self, path: str) -> None:
        """A fragment of the reveal, and those that it asks for as it arrives."""
        kind = "roll's result" if path.endswith("/result/") else "roll's card"
        text = (await self.browser.ask(kind, path)).text
        self._note_score(text)
        for following in _FETCHES.findall(text):
            await self._fetch(following)

    def _note_score(self, text: str) -> None:
        """Reads the last card, which comes with Generate's reply or, in 1.0.0, by itself."""
        if " data-last>" in text:
            self.receipt.score = int(_SO_FAR.findall(text)[-1])

    @property
    def _round(self) -> str:
        return f"/wordfren/rounds/{self.receipt.round_id}/"


def found(pattern: re.Pattern[str], text: str, complaint: str) -> str:
    if match := pattern.search(text):
        return match[1]
    raise Wrong(complaint)
