"""One address can store only so many guests, and they can start only so many games."""

import pytest
from django.test import Client

from accounts.models import Player, Result
from puzzles.wordfren.models import Round
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _board():
    rig_today()


def hint(client):
    page = client.get("/wordsearch/animals/birds/", follow=True)
    where = page.request["PATH_INFO"]
    return client.post(where, {"puzzle": page.context["search"].pk, "hint": 0})


STARTS = {
    "round": lambda client: client.post("/wordfren/"),
    "roll": lambda client: client.post("/roll/"),
    "solve": hint,
}


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
@pytest.mark.parametrize("limit", ["NEW_GUESTS_PER_ADDRESS", "GUEST_STARTS_PER_ADDRESS"])
def test_a_start_too_many_is_told_when_to_return(settings, limit, start):
    setattr(settings, limit, 2)
    first = Client()
    replies = [start(client) for client in (first, Client(), Client())]
    assert [reply.status_code for reply in replies] == [302, 302, 429]
    assert "You can still log in. Try again in 24 hours." in replies[-1].text
    assert int(replies[-1]["Retry-After"]) > 0
    assert Result.objects.count() == 2
    others = (first, Client(REMOTE_ADDR="192.0.2.7"), client_of(account("Pat")))
    assert [start(client).status_code for client in others] == [302, 302, 302]


def test_a_round_under_way_carries_on(client, settings):
    settings.NEW_GUESTS_PER_ADDRESS = settings.GUEST_STARTS_PER_ADDRESS = 1
    url = client.post("/wordfren/").url
    assert client.post("/roll/").status_code == 429
    client.post(f"{url}move/", {"number": 1, "word": "stone"})
    assert Round.objects.get().state["words"] == 1


def test_guests_who_play_nothing_count_too(settings):
    settings.NEW_GUESTS_PER_ADDRESS = 1
    group = {"name": "The Otters", "nickname": "Pat"}
    assert [Client().post("/groups/new/", group).status_code for _ in range(2)] == [302, 429]
    assert Player.objects.count() == 1
