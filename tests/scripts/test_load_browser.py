"""The load generator's browser, on a site that is busy."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from load.browser import Browser, Tally
from load.connection import Address, Reply


def test_a_hold_is_tallied_apart_from_failures_and_waits(monkeypatch):
    held = Reply(503, {"busy": "1", "retry-after": "0"}, {}, b"")
    replies, tally = iter([held, held, Reply(200, {}, {}, b"stage")]), Tally()
    browser = Browser(Address(""), "", tally)

    async def send(*args, **kwargs):
        return next(replies)

    monkeypatch.setattr(browser, "send", send)
    with ThreadPoolExecutor(1) as apart:  # Playwright may have a loop running in this thread.
        reply = apart.submit(asyncio.run, browser.ask("Start", "/wordfren/", {})).result()
    assert reply.text == "stage"
    assert (len(tally.holds["Start"]), len(tally.waits["Start"]), tally.failures) == (1, 1, [])
