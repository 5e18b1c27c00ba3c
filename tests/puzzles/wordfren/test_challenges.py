"""What each side of a challenge learns of the race."""

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from accounts.models import Result, User
from puzzles.wordfren.models import Round
from tests.support.accounts import account, client_of
from tests.support.races import example_board, finish, link_to, play, recorded
from tests.support.wordfren import wind_clock

pytestmark = pytest.mark.django_db


@pytest.fixture
def ghost(client):
    """The client's own round, of 250 points."""
    return recorded(example_board(), account("Pat"), ["stone"], client)


def page_of(round_):
    return f"/wordfren/rounds/{round_.pk}/"


def race(client, ghost, *words, finished=True):
    client.post(link_to(ghost))
    round_ = Round.objects.latest("result")
    play(client, round_, *words)
    if finished:
        finish(client, round_)
    return round_


def texts(client, url, selector):
    found = BeautifulSoup(client.get(url).text, "html.parser").select(selector)
    return [" ".join(each.text.split()) for each in found]


def test_the_challenger_sees_each_friends_first_race_on_the_result_and_on_home(client, ghost):
    assert texts(client, "/", "#wf-races") == texts(client, page_of(ghost), "#wf-races") == []
    ann = client_of(account("Ann"))
    race(ann, ghost, "note")
    race(ann, ghost, "stone", "note")  # after seeing the ghost's words
    race(client, ghost, "ton")  # against their own ghost
    race(Client(), ghost, "ton")
    race(Client(), ghost, "stone", finished=False)
    listed = ["A friend 90 to your 250 You won by 160", "Ann 920 to your 250 You lost by 670"]
    assert texts(client, page_of(ghost), ".wf-races li") == listed
    assert texts(client, "/", ".wf-races li") == [f"{each} {ghost.puzzle}" for each in listed]
    assert texts(ann, "/", "#wf-races") == []

    wind_clock(8 * 24 * 3600)
    assert texts(client, "/", "#wf-races") == []
    assert len(texts(client, page_of(ghost), ".wf-races li")) == 3


def test_moderation_reaches_the_list_of_races(client, ghost):
    raced = race(client_of(account("Ann")), ghost, "note")
    User.objects.filter(username="Ann").update(name_hidden=True)
    assert texts(client, page_of(ghost), ".wf-races strong") == ["Hidden player"]
    User.objects.filter(username="Ann").update(is_active=False)
    assert texts(client, page_of(ghost), "#wf-races") == []
    User.objects.update(is_active=True)
    Result.objects.filter(pk=raced.result_id).update(hidden=True)
    assert texts(client, page_of(ghost), "#wf-races") == []


@pytest.mark.parametrize(
    ("word", "outcome"),
    [
        ("note", "I won the race by 670 points (920 to 250)"),
        ("ton", "I lost the race by 160 points (90 to 250)"),
        ("stone", "The race was a dead heat (250 to 250)"),
    ],
)
def test_the_racer_shares_the_outcome_and_trying_again_is_the_race_again(ghost, word, outcome):
    friend = Client()
    url = page_of(race(friend, ghost, word))
    assert outcome in texts(friend, url, ".wf-result textarea")[0]
    assert texts(friend, url, ".wf-result form button") == ["Try again"]
    assert texts(friend, friend.post(f"{url}again/").url, ".wf-ghost-who span") == ["Pat"]
