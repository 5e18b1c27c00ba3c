"""A move's short lane, its short reply, and the limit on refused ones."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Device, Player, User
from puzzles.wordfren.models import Round
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today

STONE, NOTE, VVV = "0,1,2,3,4", "56,57,58,59", "8,9,10"
pytestmark = pytest.mark.django_db


def start(client):
    rig_today()
    return client.post("/wordfren/").url


def move(client, url, number, tiles, headers=None, **more):
    data = {"number": number, "tiles": tiles, "ms": 0, **more}
    return client.post(f"{url}move/", data, headers={"HX-Request": "true", **(headers or {})})


def board(response):
    return BeautifulSoup(response.content, "html.parser").select_one(".wf-board")


def tiles(response):
    return {tile["id"]: str(tile) for tile in board(response).select(".tile")}


@pytest.mark.parametrize("logged_in", [False, True])
def test_a_move_makes_three_reads_and_three_writes(client, logged_in):
    if logged_in:
        client_of(account("ada"), client)
    url = start(client)
    move(client, url, 1, STONE)
    with CaptureQueriesContext(connection) as queries:
        reply = move(client, url, 2, NOTE)
    kinds = [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]]
    assert kinds == ["SELECT"] * 3 + ["UPDATE", "INSERT", "UPDATE"]
    assert reply["Move-Answered"] == "2"
    assert reply["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="changed"),
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.update(session_data="forged"),
        lambda: Session.objects.all().delete(),
    ],
)
def test_a_login_that_has_ended_makes_no_move(client, spoil):
    url = start(client_of(account("ada"), client))
    assert move(client, url, 1, STONE).status_code == 200
    spoil()
    assert move(client, url, 2, NOTE).status_code == 404


def test_a_login_with_no_device_goes_the_long_way(client):
    url = start(client_of(account("ada"), client))
    Device.objects.all().delete()
    reply = move(client, url, 1, STONE)
    assert (reply["Move-Answered"], reply["X-Frame-Options"]) == ("1", "DENY")


def test_the_lane_keeps_the_guards(client):
    url = start(client)
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = client.cookies
    assert move(strict, url, 1, STONE).status_code == 403
    assert move(client, url, 1, STONE, {"Host": "elsewhere.test"}).status_code == 400
    assert move(client, url, 1, STONE, word="\0").status_code == 400
    assert move(client, url, 1, STONE, word="a" * 70_000).status_code == 413
    assert move(Client(), url, 1, STONE).status_code == 404
    assert "only POST" in client.get(f"{url}move/", headers={"HX-Request": "true"}).text
    assert Round.objects.get().next_number == 1


def test_the_lane_speaks_the_address_s_language_and_obeys_family_mode(client):
    rig_today(("shit",))
    url = client.post("/wordfren/").url
    Player.objects.update(family_mode=True)
    assert "No está en el diccionario" in move(client, f"/es{url}", 1, "0,1,2,3").text
    assert "Not in the dictionary" in move(client, url, 2, "0,1,2,3").text


def test_a_short_reply_and_the_old_board_make_the_new_one(client):
    url = start(client)
    drawn = tiles(client.get(url))
    for number, path in enumerate([STONE, VVV, NOTE], 1):
        short = move(client, url, number, path, changes=1)
        gone = board(short)["data-gone"].split()
        drawn = {key: tile for key, tile in drawn.items() if key not in gone} | tiles(short)
        repeat = move(client, url, number, path, changes=1)
        assert not board(repeat).has_attr("data-gone")
        assert list(drawn.items()) == list(tiles(repeat).items())
        assert len(tiles(short)) < len(drawn) == 64


def test_an_address_may_store_only_so_many_refused_moves(client, settings):
    settings.REFUSED_MOVES_PER_ADDRESS = 2
    url = start(client)
    assert [move(client, url, n, VVV).status_code for n in (1, 2, 3)] == [200, 200, 429]
    refused = move(client, url, 3, VVV)
    assert "Too many wrong words" in refused.text
    assert int(refused["Retry-After"]) > 0
    assert move(client, url, 3, STONE)["Move-Answered"] == "3"
    assert Round.objects.get().next_number == 4
