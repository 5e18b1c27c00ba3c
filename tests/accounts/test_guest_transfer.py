from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Device, Result
from tests.support.accounts import account, client_of
from tests.support.wordfren import rig_today, wind_clock

pytestmark = pytest.mark.django_db


def play_the_day(client):
    client.post("/roll/")
    return client.post("/wordfren/").url


def ranked():
    return sorted(
        (result.game, result.player.user_id or 0) for result in Result.objects.exclude(day=None)
    )


def test_what_a_guest_played_becomes_the_accounts_on_every_device(client):
    url, pat = play_the_day(client), account("Pat")
    client_of(pat, client)
    assert ranked() == [("roll", pat.pk), ("wordfren", pat.pk)]
    assert play_the_day(client_of(pat)) == url
    assert Result.objects.count() == 2


def test_where_both_have_a_result_the_accounts_stands_and_the_guests_round_plays_on(client):
    rig_today()
    pat = account("Pat")
    play_the_day(client_of(pat))
    word = Result.objects.get(game="roll").facts["word"]
    url = play_the_day(client)
    client_of(pat, client)
    assert ranked() == [("roll", 0), ("roll", pat.pk), ("wordfren", 0), ("wordfren", pat.pk)]
    assert f'aria-label="{word}"' in client.get("/roll/").text
    client.post(f"{url}move/", {"number": 1, "word": "stone"})
    assert Result.objects.get(game="wordfren", player__user=None).facts["points"] == 250


@pytest.mark.parametrize("played", ["as a guest", "logged in", "on another device"])
@pytest.mark.parametrize("leaves", ["by logging out", "from afar"])
def test_a_browser_that_an_account_leaves_has_still_had_its_day(client, played, leaves):
    pat = account("Pat")
    if played == "as a guest":
        play_the_day(client)
    client_of(pat, client)
    other = client_of(pat)
    play_the_day(other if played == "on another device" else client)
    wind_clock(90)
    if leaves == "from afar":
        other.post("/account/devices/end/")
    else:
        client.post("/auth/logout")
    assert Device.objects.count() == 1
    assert "Log in" in client.get("/").text
    play_the_day(client)
    assert ranked() == [("roll", pat.pk), ("wordfren", pat.pk)]


def test_the_next_day_the_browser_plays_for_itself(client, time_machine):
    play_the_day(client_of(account("Pat"), client))
    client.post("/auth/logout")
    time_machine.move_to(timezone.now() + timedelta(days=1))
    play_the_day(client)
    assert Result.objects.filter(player__user=None).exclude(day=None).count() == 2


def test_what_was_only_lent_does_not_pass_to_the_next_account():
    pat, client = account("Pat"), Client()
    play_the_day(client_of(pat, client))
    client.post("/auth/logout")
    client_of(account("Sam"), client)
    assert ranked() == [("roll", pat.pk), ("wordfren", pat.pk)]
