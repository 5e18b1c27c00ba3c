"""Start on a worker that has all the rounds that it can carry."""

import pytest
from django.test import Client

from accounts.models import Player, RateCounter
from puzzles.wordfren.models import Round
from wordgames.web import admission
from wordgames.web.days import today
from wordgames.web.pressure import Gauge

HTMX = {"HX-Request": "true"}
TIMED = ["/wordfren/", "/wordfren/practice/", "/wordfren/lesson/"]


@pytest.fixture(autouse=True)
def room_for_one(db, settings, monkeypatch):
    settings.ROUNDS_PER_WORKER = 1
    monkeypatch.setattr(admission, "rounds", admission.Rounds(Gauge(lambda: 0.0)))


@pytest.mark.parametrize("path", TIMED)
def test_a_held_start_stores_nothing(client, path):
    admission.count_round(90)
    held = client.post(path, headers=HTMX)
    assert (held.status_code, held["Retry-After"], held["Busy"]) == (503, "12", "1")
    assert "Your clock hasn’t started." in held.text
    assert not any(model.objects.exists() for model in (Round, Player, RateCounter))


@pytest.mark.parametrize("path", TIMED)
def test_a_round_under_way_is_never_held(client, path):
    assert client.post(path, headers=HTMX).status_code == 200
    assert Client().post(path, headers=HTMX).status_code == 503
    assert client.post(path, headers=HTMX).status_code == 200
    assert Round.objects.count() == 1


def test_a_round_with_no_clock_is_never_held(client):
    admission.count_round(90)
    assert client.post("/wordfren/untimed/", headers=HTMX).status_code == 200


def test_with_no_script_one_button_tries_again_and_the_round_is_still_ranked(client, settings):
    admission.count_round(90)
    form = {"shown": today().isoformat()}
    page = client.post("/wordfren/", form).text
    assert '<form method="post" action="/wordfren/">' in page
    assert f'<input type="hidden" name="shown" value="{today()}">' in page
    settings.ROUNDS_PER_WORKER = 2
    assert client.post("/wordfren/", form).status_code == 302
    assert Round.objects.get().ranked
