"""Forms that are sent twice."""

from copy import deepcopy

import pytest
from bs4 import BeautifulSoup

from accounts import friends
from accounts.models import Refusal
from tests.support.accounts import account, client_of
from tests.support.friends import befriend


@pytest.fixture
def pat(db, client):
    user = account("Pat")
    client_of(user, client)
    return user


def twice(client, path, **form):
    """Posts again with the first post's cookies, and returns the notices that are then shown."""
    before = deepcopy(client.cookies)
    first = client.post(path, form)
    client.cookies = before
    page = client.post(path, form, follow=True)
    assert page.redirect_chain == [(first.url, 302)]
    return [one.text for one in BeautifulSoup(page.text, "html.parser").select(".notice.success")]


@pytest.mark.parametrize("action", ["accept", "decline", "refuse", "cancel", "end"])
def test_a_friends_button(client, pat, action):
    sam = account("Sam")
    if action == "end":
        link = befriend(pat, sam)
    else:
        link = friends.ask(pat, "Sam") if action == "cancel" else friends.ask(sam, "Pat")
    [notice] = twice(client, f"/friends/{link.pk}/{action}/")
    assert "Sam" in notice


def test_asking_succeeds_twice_but_is_an_error_later(client, pat, time_machine):
    time_machine.move_to(pat.joined_at, tick=False)
    account("Sam")
    assert twice(client, "/friends", username="Sam") == ["Request sent to Sam."]
    time_machine.shift(10)
    assert "asked Sam already" in client.post("/friends", {"username": "Sam"}).text


def test_undoing_a_refusal(client, pat):
    refusal = Refusal.objects.create(owner=pat, sender=account("Sam"))
    assert twice(client, f"/friends/refusals/{refusal.pk}/undo/") == ["Sam can ask again."]


def test_ending_a_device(client, pat):
    client_of(pat)
    path = f"/account/devices/{pat.devices.latest('pk').pk}/end/"
    assert twice(client, path) == ["Logged out of 1 other device."]


def test_deleting_the_account(client, pat):
    [notice] = twice(client, "/account/delete/", confirm="delete")
    assert "are deleted" in notice
