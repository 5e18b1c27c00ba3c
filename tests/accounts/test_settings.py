from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Device, LoginLink, Result, User
from puzzles.wordfren.models import Move
from rolls.models import Roll
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"
pytestmark = pytest.mark.django_db


@pytest.fixture
def pat(client):
    rig_today()
    user = account("Pat")
    client_of(user, client)
    client.post("/roll/")
    client.post(client.post("/wordfren/").url + "move/", {"number": 1, "word": "stone"})
    return user


def logged_in(client):
    return client.get("/account/").status_code == 200


def test_other_devices_are_listed_and_can_be_ended(client, pat):
    phone, laptop = client_of(pat, agent=FIREFOX), client_of(pat)
    assert "Firefox Mobile on Android" in client.get("/account/").text
    client.post(f"/account/devices/{Device.objects.get(name__startswith='Firefox').pk}/end/")
    assert list(map(logged_in, (client, phone, laptop))) == [True, False, True]
    client.post("/account/devices/end/")
    assert list(map(logged_in, (client, laptop))) == [True, False]


def test_nobody_can_end_anothers_session(client, pat):
    response = client_of(account("Sam")).post(f"/account/devices/{pat.devices.get().pk}/end/")
    assert (response.status_code, logged_in(client)) == (404, True)


def test_a_session_lasts_a_year_from_the_last_visit_and_is_written_once_a_day(time_machine):
    time_machine.move_to(datetime(2027, 1, 1, 9, tzinfo=UTC), tick=False)
    client = client_of(account("Pat"))
    time_machine.shift(timedelta(days=364))
    assert "sessionid" in client.get("/").cookies
    assert Session.objects.get().expire_date == datetime(2028, 12, 30, 9, tzinfo=UTC)
    with CaptureQueriesContext(connection) as queries:
        assert "sessionid" not in client.get("/").cookies
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    time_machine.shift(timedelta(days=366))
    assert not logged_in(client)


def test_the_download_holds_all_of_ones_own_data_and_nobody_elses(client, pat):
    client_of(account("Sam")).post("/roll/")
    response = client.get("/account/data.json")
    data = response.json()
    assert data["account"]["email"] == "pat@example.test"
    roll = Roll.objects.get(result__player__user=pat)
    assert [row["score"] for row in data["results"] if row["game"] == "roll"] == [str(roll.score)]
    assert [row["word"] for row in data["play"]["rolls.roll"]] == [roll.word]
    assert [row["sent"] for row in data["play"]["puzzles.move"]] == ["stone"]
    assert "state" not in data["play"]["puzzles.round"][0]
    assert "sam@" not in response.text and client.session.session_key not in response.text


def test_deleting_needs_the_word_and_then_leaves_nothing(client, pat):
    phone = client_of(pat)
    client.post("/auth/login", {"email": pat.email})
    refused = client.post("/account/delete/", {"confirm": "delte"})
    assert (refused.status_code, 'value="delte"' in refused.text) == (400, True)
    assert "are deleted" in client.post("/account/delete/", {"confirm": "Delete"}, follow=True).text
    assert [model.objects.count() for model in (User, Result, Move, Roll, Session, LoginLink)] == [
        0
    ] * 6
    assert not logged_in(phone)


@pytest.mark.parametrize("page", ["/account/", "/account/data.json"])
def test_the_query_count_is_the_same_whatever_the_rows(client, pat, page):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(page).status_code == 200
        return len(captured)

    before = queries()
    for day in range(1, 6):
        client_of(pat).post(f"/wordfren/2025-01-0{day}/")
    assert queries() == before


def test_a_deleted_name_leaves_the_cached_boards_at_once(client, pat):
    Result.objects.filter(game="roll").update(facts={"word": "wren", "tier": "Rare", "beats": 90})
    board = "/leaderboard?game=roll"
    assert "Pat" in client.get("/").text and "Pat" in client.get(board).text
    home = client.post("/account/delete/", {"confirm": "delete"}, follow=True).text
    assert "are deleted" in home and "Pat" not in home + client.get(board).text


def test_a_deleted_name_leaves_the_admins_log(client, pat):
    root = account("Root")
    for user in (pat, root):
        LogEntry.objects.log_actions(root.pk, [user], CHANGE, "Names hidden.")
    client.post("/account/delete/", {"confirm": "delete"})
    assert {entry.object_repr for entry in LogEntry.objects.all()} == {"A deleted account", "Root"}
