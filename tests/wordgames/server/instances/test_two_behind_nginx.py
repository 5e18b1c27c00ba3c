"""Instances with nothing in common but PostgreSQL, behind docs/examples/nginx.conf."""

import re

import nginx
import pytest
from load import killing, ledger
from load.browser import Browser, Tally
from load.crowd import Rush
from load.player import Player

from tests.support.needs import need
from tests.wordgames.server.instances.pair import NEW_FILE, in_a_loop, running
from wordgames.lexicon.admin import import_export

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres_server):
    need(nginx.program(), nginx.MISSING)
    with running(tmp_path_factory.mktemp("pair"), postgres_server) as pair:
        yield pair


@in_a_loop
async def test_they_share_a_round_move_by_move(pair, plans):
    player = Player(pair.browser(), plans[0])
    await pair.on(pair.one, player.browser, "/healthz")
    await player.start()
    for _ in plans[0].moves:
        await player.move()
    assert await pair.answerers(8) == [pair.other, pair.one] * 4

    # As when an instance has stored a move, and died before it could say so.
    path = f"/wordfren/rounds/{player.receipt.round_id}/move/"
    for _ in range(2):
        again = await player.browser.ask("move", path, {"number": 8, "tiles": plans[0].moves[7]})
        assert again.headers["move-answered"] == "8"
        assert f'data-total="{player.receipt.total}"' in again.text
    assert ledger.discrepancies(pair.store, [player.receipt]) == []


@in_a_loop
async def test_a_block_and_a_shared_link_hold_on_both(pair, plans):
    player, stranger = Player(pair.browser(), plans[0]), pair.browser()
    await player.open_roll()
    await player.roll()
    word = player.receipt.word
    pages = await pair.on_both(player.browser, "/roll/")
    (link,) = {re.search(r"/shared/[\w-]+/", page.text)[0] for page in pages}
    assert [page.status for page in await pair.on_both(stranger, link)] == [200, 200]

    async def rolls_on_the_boards():
        boards = await pair.on_both(stranger, "/leaderboard?game=roll&period=month")
        return [board.text.count('class="board-roll"') for board in boards]

    rolls = pair.store.count("rolls_roll")
    assert await rolls_on_the_boards() == [rolls] * 2  # Each has now cached its own.
    pair.store.run(f"INSERT INTO lexicon_blockedword (text) VALUES ('{word}')")
    try:
        assert await rolls_on_the_boards() == [rolls - 1] * 2
    finally:
        pair.store.run(f"DELETE FROM lexicon_blockedword WHERE text = '{word}'")


@in_a_loop
async def test_a_new_edition_takes_over_on_both(pair):
    async def pages_with_the_new_title():
        pages = await pair.on_both(pair.browser(), "/wordsearch/themes/animals/")
        return ["Feathered friends" in page.text for page in pages]

    assert await pages_with_the_new_title() == [False, False]
    same = "starts_on, census, accepted_graph, enable_graph, origins"
    pair.store.run(f"""
        INSERT INTO lexicon_edition (published_at, digest, lists, {same})
        SELECT now(), '', replace(lists::text, '"Birds"', '"Feathered friends"')::jsonb, {same}
        FROM lexicon_edition
    """)
    assert await pages_with_the_new_title() == [True, True]


@in_a_loop
async def test_a_limit_counts_the_tries_on_both(pair):
    browser, statuses = pair.browser(), []
    await browser.open("form", "/auth/login")
    for number, instance in enumerate([pair.one, pair.other] * 4):
        form = {"email": f"limited{number}@example.test"}
        statuses.append((await pair.on(instance, browser, "/auth/login", form)).status)
    assert statuses == [302] * 5 + [429] * 3


@in_a_loop
async def test_a_link_asked_for_on_one_is_confirmed_on_the_other(pair):
    browser = pair.browser()
    await browser.open("form", "/auth/login")
    await pair.on(pair.one, browser, "/auth/login", {"email": "wren@example.test"})
    token = re.findall(r"/auth/verify\?token=([\w-]+)", pair.one.log.read_text())[-1]
    assert (await pair.on(pair.other, browser, f"/auth/verify?token={token}")).status == 200
    assert (await pair.on(pair.other, browser, "/auth/verify", {"token": token})).status == 302
    for page in await pair.on_both(browser, "/account/"):
        assert "wren@example.test" in page.text
    assert (await pair.on(pair.one, browser, f"/auth/verify?token={token}")).status == 410

    await browser.open("settings", "/account/")  # Logging in changed the CSRF token.
    session = browser.cookies["sessionid"]
    await pair.on(pair.one, browser, "/auth/logout", {})
    browser.cookies["sessionid"] = session
    assert (await pair.on(pair.other, browser, "/account/")).status == 302


@in_a_loop
async def test_nginx_redirects_to_https_and_logs_no_secret(pair):
    plain, secure = Browser(pair.proxy.plain, "", Tally()), pair.browser()
    for path in (
        "/auth/verify?token=hush",
        "/shared/hush/",
        "/wordfren/race/hush/",
        "/wordfren/rounds/hush/move/",
        "/es/wordsearch/make/hush/hush/",
    ):
        assert (await plain.send(path)).headers["location"] == pair.proxy.address.url + path
        assert 400 <= (await secure.send(path)).status < 500
    assert " GET /auth/verify 400 " in (await pair.log())[-5]
    assert not any("hush" in path.read_text() for path in pair.proxy.folder.glob("*.log"))


@in_a_loop
async def test_nginx_finds_a_file_that_one_lacks_and_leaves_limits_to_the_site(pair):
    browser = pair.browser()
    for _ in range(3):
        assert (await browser.send(f"/static/{NEW_FILE}")).text == "p {}"
    assert any(line.endswith('"404, 200"') for line in (await pair.log())[-3:])

    most = re.search(r"client_max_body_size (\d+)m;", nginx.EXAMPLE.read_text())[1]
    assert int(most) * 2**20 > import_export._LARGEST_FORM


def test_killing_one_in_a_rush_loses_nothing_and_no_player_notices(pair, plans):
    rush = Rush(24, within=5, pace=0.15)
    report = killing.rush_with_kills(
        pair.proxy.address, pair.one, pair.store, plans, rush, among=[killing.ROLLS]
    )
    assert report.errors == report.tally.failures == []
    assert all(len(receipt.moves) == 8 and receipt.word for receipt in report.receipts)
    assert ledger.discrepancies(pair.store, report.receipts) == []
    assert any(line.endswith('"502, 200"') for line in pair.proxy.access_log())
