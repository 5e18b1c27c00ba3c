"""What a browser and the site's scripts add to a request: cookies, headers and tries."""

import asyncio
import random
import re
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from load.connection import DROPPED, Address, Connection, Reply

# As in static/js/outbox.js, in seconds.
FIRST_WAIT, LONGEST_WAIT, MOST_TRIES = 1, 4, 4
PAGE_WAIT = 8  # what the site's other htmx requests allow
GIVE_UP = 90
LONGEST_HOLD = 900  # for which a player will wait to be let in
JITTER = 0.5  # of Retry-After, at most, as in starting.js
_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')


class Wrong(Exception):
    """The site gave a reply that it never should, or none in time."""


@dataclass
class Tally:
    """What a crowd's requests came to."""

    # By kind of request, the seconds from when each was due until it was answered.
    waits: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    failures: list[str] = field(default_factory=list)  # tries that got a 5xx or no reply
    # By kind, the seconds for which each request that was turned away for load was kept out.
    holds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


class Browser:
    """A simulated browser. `forwarded_for` is its address, to a site with TRUSTED_PROXIES=1."""

    def __init__(self, address: Address, forwarded_for: str, tally: Tally) -> None:
        self.address, self.tally = address, tally
        self.cookies: dict[str, str] = {}
        self._token = ""
        self._idle: list[Connection] = []
        self._headers = {"Accept-Encoding": "gzip", "X-Forwarded-For": forwarded_for}

    async def open(self, kind: str, path: str, due: float | None = None) -> Reply:
        """A whole page, whose CSRF token later forms carry."""
        reply = await self.ask(kind, path, due=due, htmx=False)
        if token := _TOKEN.search(reply.text):
            self._token = token[1]
        return reply

    async def ask(
        self,
        kind: str,
        path: str,
        form: Mapping[str, object] | None = None,
        *,
        due: float | None = None,
        htmx: bool = True,
        wait: float = PAGE_WAIT,
    ) -> Reply:
        """Send it until it is answered, and tally the wait since `due`, by `time.monotonic`.

        A busy site's Retry-After is obeyed. That time is tallied as a hold, and not as a wait.
        """
        first = due = due or time.monotonic()
        while _is_busy(reply := await self._answer(kind, path, form, due, htmx, wait)):
            if time.monotonic() > first + LONGEST_HOLD:
                raise Wrong(f"{kind}: not let in after {LONGEST_HOLD} s")
            await asyncio.sleep(int(reply.headers["retry-after"]) * random.uniform(1, 1 + JITTER))
            due = time.monotonic()
        if due > first:
            self.tally.holds[kind].append(due - first)
        self.tally.waits[kind].append(time.monotonic() - due)
        if reply.status != 200:
            raise Wrong(f"{kind}: status {reply.status}")
        return reply

    async def _answer(
        self,
        kind: str,
        path: str,
        form: Mapping[str, object] | None,
        due: float,
        htmx: bool,
        wait: float,
    ) -> Reply:
        """As in the outbox, another try starts after `wait` while the earlier ones stay open."""
        tries: list[asyncio.Task[Reply | None]] = []
        reply = None
        try:
            while not reply:
                if time.monotonic() > due + GIVE_UP:
                    raise Wrong(f"{kind}: no answer in {GIVE_UP} s")
                if len(tries) == MOST_TRIES:
                    tries.pop(0).cancel()
                tries.append(asyncio.create_task(self._try(kind, path, form, htmx)))
                reply = await _first_reply(tries, wait)
                wait = max(wait, min(2 * wait, LONGEST_WAIT))
        finally:
            for each in tries:
                each.cancel()
        return reply

    async def send(
        self, path: str, form: Mapping[str, object] | None = None, *, htmx: bool = False
    ) -> Reply:
        """One try, whatever its status. With a form it is a POST."""
        headers = self._headers | {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if htmx:
            headers["HX-Request"] = "true"
        connection = self._idle.pop() if self._idle else Connection(self.address)
        if form is None:
            reply = await connection.request("GET", path, headers)
        else:
            headers["Origin"] = self.address.url
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            body = urlencode({"csrfmiddlewaretoken": self._token, **form}, doseq=True)
            reply = await connection.request("POST", path, headers, body)
        self._idle.append(connection)
        self.cookies |= reply.cookies
        return reply

    def move_to(self, forwarded_for: str) -> None:
        self._headers["X-Forwarded-For"] = forwarded_for

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    async def _try(
        self, kind: str, path: str, form: Mapping[str, object] | None, htmx: bool
    ) -> Reply | None:
        try:
            reply = await self.send(path, form, htmx=htmx)
        except DROPPED as error:
            self.tally.failures.append(f"{kind}: {type(error).__name__}")
            return None
        if reply.status >= 500 and not _is_busy(reply):
            self.tally.failures.append(f"{kind}: status {reply.status}")
            return None
        return reply


def _is_busy(reply: Reply) -> bool:
    return reply.status == 503 and "busy" in reply.headers


async def _first_reply(tries: list[asyncio.Task[Reply | None]], wait: float) -> Reply | None:
    """The first reply, or None when it is time to try again. Ended tries leave the list."""
    until = time.monotonic() + wait
    while tries and (left := until - time.monotonic()) > 0:
        done, _ = await asyncio.wait(tries, timeout=left, return_when=asyncio.FIRST_COMPLETED)
        for each in done:
            tries.remove(each)
            if reply := each.result():
                return reply
    await asyncio.sleep(min(until - time.monotonic(), FIRST_WAIT))
    return None
