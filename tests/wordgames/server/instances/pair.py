"""Two instances on one PostgreSQL database, behind nginx, and how to tell which one answered."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from uuid import uuid4

import nginx
from instances import Instance
from load.browser import Browser, Tally
from load.connection import Connection
from load.store import Store

from tests.support.processes import give_static_files
from tests.support.sites import Site, made

NEW_FILE = "only-in-the-new-version.css"


def in_a_loop(test):
    """In a thread of its own, since Playwright may have left a loop running in this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run


@dataclass
class Pair:
    one: Instance
    other: Instance
    proxy: nginx.Proxy
    store: Store

    def browser(self):
        return Browser(self.proxy.address, f"2001:db8:{uuid4().hex[:4]}::1", Tally())

    async def log(self):
        """nginx logs a request after it has answered, but before it takes up the next."""
        connection = Connection(self.proxy.plain)
        await connection.request("GET", "/", {})
        connection.close()
        return [line for line in self.proxy.access_log() if not line.endswith('"-" "-"')]

    async def answerers(self, count):
        """The instances that answered the latest requests, oldest first."""
        by_port = {str(each.port): each for each in (self.one, self.other)}
        lines = (await self.log())[-count:]
        return [by_port[re.findall(r"127\.0\.0\.1:(\d+)", line)[-1]] for line in lines]

    async def on(self, instance, browser, path, form=None):
        """One request through nginx, made when it is this instance's turn."""
        rest = self.other if instance is self.one else self.one
        until = time.monotonic() + 60
        while await self.answerers(2) != [instance, rest]:
            assert time.monotonic() < until, "nginx does not use both instances"
            await browser.send("/healthz")
        reply = await browser.send(path, form)
        assert await self.answerers(1) == [instance]
        return reply

    async def on_both(self, browser, path, form=None):
        return [await self.on(each, browser, path, form) for each in (self.one, self.other)]


@contextmanager
def running(folder, postgres_server):
    url = f"{postgres_server}/test_{uuid4().hex}"
    one, other = (Instance(folder / name, url, workers=1) for name in ("one", "other"))
    with made(Site(folder / "one", url)), nginx.running([one.port, other.port]) as proxy:
        for instance in (one, other):
            # The test's browsers count as a proxy, since they name their own addresses.
            instance.settings |= {"SITE_URL": proxy.address.url, "TRUSTED_PROXIES": "2"}
            give_static_files(instance.log.parent)
        (folder / "other" / "static" / NEW_FILE).write_text("p {}")
        with one, other:
            yield Pair(one, other, proxy, Store(folder, url))
        for instance in (one, other):
            assert "Traceback" not in instance.log.read_text()
