import json
from datetime import UTC, datetime, time, timedelta
from unittest.mock import Mock

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.login import links
from accounts.models import Device, LoginLink, RateCounter, User
from accounts.rate_limits import Limit
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordsearch.models import WordSearch
from tests.support.accounts import account, client_of
from tests.wordgames.server.visiting import until
from wordgames.publishing import DAYS_AHEAD
from wordgames.server import housekeeping
from wordgames.web.days import today


def link_that_expired(days_ago):
    link, url = links.make("pat@example.test", "/", links.Asker())
    LoginLink.objects.filter(pk=link.pk).update(expires_at=timezone.now() - timedelta(days_ago))
    return url


def test_prune_takes_what_has_run_out_and_nothing_else(db, client, monkeypatch, capsys):
    monkeypatch.setattr(housekeeping, "BATCH", 2)
    old, recent, live = link_that_expired(7.1), link_that_expired(6.9), link_that_expired(-0.01)
    client_of(account("Gone"))
    Session.objects.update(expire_date=timezone.now())
    staying = client_of(account("Here"))
    for number in range(5):
        Limit("over", 1, 0).allows(str(number))
    running = Limit("running", 1, 60)
    running.allows("pat")

    call_command("prune", "--json")
    assert json.loads(capsys.readouterr().out) == {"links": 1, "sessions": 1, "counters": 5}
    assert "very old" in client.get(old).text and "has expired" in client.get(recent).text
    assert client.get(live).status_code == staying.get("/account/").status_code == 200
    assert (Device.objects.get().user.username, User.objects.count()) == ("Here", 2)
    assert not running.allows("pat")


def test_a_counter_that_begins_again_between_batches_is_spared(db, monkeypatch):
    RateCounter.objects.bulk_create(RateCounter(key, 1, 0) for key in "ab")
    monkeypatch.setattr(housekeeping, "BATCH", 1)
    monkeypatch.setattr(
        housekeeping.time, "sleep", lambda _: RateCounter.objects.update(ends=2**40)
    )
    assert housekeeping.prune()["counters"] == 1
    assert RateCounter.objects.get().key == "b"


def at(day, hour, minute=0):
    return time_machine.travel(datetime.combine(day, time(hour, minute), UTC))


def test_one_offer_an_hour_is_taken_and_none_near_midnight(db):
    day, times = today(), [(0, 40), (12, 0), (12, 50), (13, 1), (23, 20)]
    link_that_expired(9)
    taken = []
    for hour, minute in times:
        with at(day, hour, minute):
            taken.append(housekeeping.offer())
    assert taken == [False, True, False, True, False]
    assert not LoginLink.objects.exists()


def test_days_turn_over_and_a_published_puzzle_never_changes(db, settings):
    def stored(day):
        return [list(one.objects.filter(day=day).values()) for one in (WordFrenPuzzle, WordSearch)]

    day = today() + timedelta(30)
    with at(day, 12):
        housekeeping.offer()
    published = stored(day + timedelta(1))
    settings.PUZZLE_SALT = "another"
    with at(day + timedelta(1), 1):
        assert housekeeping.offer()
    assert stored(day + timedelta(1)) == published
    assert all(published) and all(stored(day + timedelta(1 + DAYS_AHEAD)))


def test_the_thread_outlives_a_failure(monkeypatch, caplog, settings):
    settings.HOUSEKEEPING_WAIT = (0, 0)
    monkeypatch.setattr(housekeeping, "offer", Mock(side_effect=[ValueError, SystemExit]))
    with pytest.raises(SystemExit):
        housekeeping._keep_offering()
    assert caplog.messages == ["Housekeeping failed"]


EAGER = """
import datetime, time_machine
from wordgames.settings import *
HOUSEKEEPING_WAIT = (0.1, 0.2)
time_machine.travel(datetime.datetime.now(datetime.UTC).replace(hour=12)).start()
"""


@pytest.mark.once
def test_serve_prunes_unasked(new_site, tmp_path):
    (tmp_path / "eager.py").write_text(EAGER)
    site = new_site()
    site.sql("INSERT INTO django_session VALUES ('old', '', '2020-01-01')")
    with site.serving("--workers", "1", DJANGO_SETTINGS_MODULE="eager", PYTHONPATH=str(tmp_path)):
        until(lambda: not site.sql("SELECT 1 FROM django_session"), 60)
