"""Rooms on two real instances that share one PostgreSQL database."""

import asyncio
import re
from uuid import uuid4

import pytest
from instances import Instance
from load.browser import Browser, Tally

from tests.support.processes import give_static_files
from tests.support.rooms import TOGETHER
from tests.support.sites import Site, made
from tests.support.wordfren import EXAMPLE, letters_of
from tests.wordgames.server.instances.pair import in_a_loop

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres_server):
    """The site and its instances. The last test kills the first of them."""
    folder, url = tmp_path_factory.mktemp("rooms"), f"{postgres_server}/test_{uuid4().hex}"
    one, other = (Instance(folder / name, url, workers=1) for name in ("one", "other"))
    for instance in (one, other):
        give_static_files(instance.log.parent)
    with made(Site(folder / "one", url)) as site, one, other:
        yield site, one, other
    assert "Traceback" not in one.log.read_text() + other.log.read_text()


def wind(site, seconds):
    """Everything is this much further on."""
    for table, columns in {
        "rooms_room": ("starts_at", "ends_at"),
        "rooms_seat": ("joined_at",),
        "rooms_go": ("ends_at",),
        "accounts_result": ("started_at", "finished_at"),
    }.items():
        changes = ", ".join(f"{one} = {one} - interval '{seconds} s'" for one in columns)
        site.sql(f"UPDATE {table} SET {changes}")


async def started(pair, game, count):
    """A room's path and its players, on each instance in turn, just as the countdown ends."""
    site, *instances = pair
    players = [Browser(instances[n % 2].address, "192.0.2.1", Tally()) for n in range(count)]
    path = "/rooms/new/"
    for number, player in enumerate(players):
        await player.open("door", path)
        reply = await player.send(path, {"game": game, "nickname": f"P{number}"})
        path = reply.headers["location"]
    assert (await players[0].send(f"{path}host/", {"action": "start"})).status == 302
    wind(site, 5)
    return path, players


@in_a_loop
async def test_twenty_find_one_word_at_once_and_one_has_it(pair):
    path, players = await started(pair, TOGETHER, 20)
    await asyncio.gather(*(one.ask("board", f"{path}board/", {}) for one in players))
    ((cells,),) = pair[0].sql("SELECT puzzle->'words'->0->1 FROM rooms_room ORDER BY -id LIMIT 1")
    line = {"cell": [f"{row},{column}" for row, column in (cells[0], cells[-1])]}
    replies = await asyncio.gather(*(one.send(f"{path}move/", line, htmx=True) for one in players))
    verdicts = sorted(re.search(r'data-verdict="(\w+)"', reply.text)[1] for reply in replies)
    assert verdicts == ["found"] + ["taken"] * 19
    assert pair[0].sql("SELECT sum(score) FROM rooms_go WHERE result_id IS NULL") == [(1,)]
    for player in players:
        player.close()


@in_a_loop
async def test_a_match_ends_rightly_though_the_instance_that_began_it_is_killed(pair):
    site, one, other = pair
    path, players = await started(pair, "wordfren", 2)
    site.sql(
        f"UPDATE puzzles_wordfrenpuzzle SET letters = '{letters_of(EXAMPLE)}', "
        """weights = '{"v": 1}' WHERE mode = 'room'"""
    )
    moves = []
    for player in players:
        board = await player.ask("board", f"{path}board/", {})
        moves.append(re.search(r"/wordfren/rounds/[\w-]+/move/", board.text)[0])
        await player.ask("move", moves[-1], {"number": 1, "word": "stone"})
    one.kill()
    host = players[0]
    host.close()
    host.address = other.address
    for number, word in enumerate(("stone", "note"), 1):  # The outbox sends the first again.
        await host.ask("move", moves[0], {"number": number, "word": word})
    wind(site, 96)
    totals = site.sql("SELECT (state->>'total')::int FROM puzzles_round ORDER BY 1 DESC")
    assert totals[0] > totals[1] > (0,)
    for player in players:
        page = (await player.open("results", path)).text
        player.close()
        assert "P0</bdi> wins!" in page
        assert [(int(n),) for n in re.findall(r'<progress max="\d+" value="(\d+)"', page)] == totals
