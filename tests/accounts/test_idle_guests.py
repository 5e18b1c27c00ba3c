import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import psycopg
import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts import idle_guests, leaderboards, missed_words, results
from accounts.models import Group, Member, MissedWord, Player, Result, Winner
from puzzles.classwork.models import WordList
from puzzles.rooms.models import Room, Seat
from puzzles.wordfren.models import Move, Round
from puzzles.wordsearch.models import MadePuzzle, Solve, WordSearch
from tests.releases.opening import running_as
from tests.support.accounts import account
from tests.support.classes import new_class
from tests.support.races import example_board, recorded
from wordgames import environment, site_days
from wordgames.core.site_days import SiteDays
from wordgames.web.days import today


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2027, 1, 2, 12, tzinfo=UTC)) as clock:
        yield clock


def guest():
    return Player.objects.create(browser=uuid4().hex)


def pruned(days=30):
    return sum(idle_guests.prune(days))


def group():
    return Group.objects.create(name="Otters", code="OTTERS22", open_week=today())


def grid():
    stored = {"grid": [], "words": [], "edition_id": 1, "rules_version": 1}
    return WordSearch.objects.create(name="made/x", **stored)


def test_it_is_off_until_it_is_set_and_then_takes_a_guest_with_all_their_play(
    db, clock, settings, capsys, monkeypatch
):
    monkeypatch.setattr(idle_guests, "BATCH", 2)
    recorded(example_board(), client=(browser := Client()))
    Result.objects.update(listed=False)
    missed_words.miss(guest(), "wren", today())
    guest()
    clock.shift(timedelta(32))
    call_command("prune")
    assert Player.objects.count() == 3 and "guests" not in capsys.readouterr().out
    settings.PRUNE_GUESTS_AFTER_DAYS = 33
    call_command("prune")
    assert capsys.readouterr().out.endswith("Deleted guests who never came back: 0.\n")
    settings.PRUNE_GUESTS_AFTER_DAYS = 30
    call_command("prune", "--json")
    assert json.loads(capsys.readouterr().out)["guests"] == 3
    assert not any(one.objects.exists() for one in (Player, Result, Round, Move, MissedWord))
    assert browser.get("/").status_code == 200


TIES = {
    "member": lambda one: Member.objects.create(group=group(), player=one),
    "waiting": lambda one: Member.objects.create(group=group(), player=one, waiting=True),
    "winner": lambda one: Winner.objects.create(group=group(), player=one, week=today(), points=1),
    "list": lambda one: WordList.objects.create(player=one, entries=[]),
    "puzzle": lambda one: MadePuzzle.objects.create(owner=one, first=grid()),
    "seat": lambda one: Seat.objects.create(player=one, room=Room.objects.create(), colour=0),
    "account": lambda one: Player.objects.filter(pk=one.pk).update(user=account("Pat")),
}


@pytest.mark.parametrize("tie", TIES)
def test_a_tie_spares_a_guest_for_good(db, clock, tie):
    TIES[tie](spared := guest())
    guest()
    clock.shift(timedelta(400))
    assert pruned() == 1 and Player.objects.get() == spared


def test_a_pupil_is_spared(db, clock):
    new_class("Ada")
    clock.shift(timedelta(400))
    assert pruned() == 0 and Player.objects.filter(is_pupil=True).exists()


def test_a_table_that_is_not_listed_as_disposable_spares(db, clock, monkeypatch):
    missed_words.miss(guest(), "wren", today())
    clock.shift(timedelta(400))
    monkeypatch.setattr(idle_guests, "DISPOSABLE", {Result})
    assert pruned() == 0


def test_any_recent_play_spares(db, clock):
    starter, finisher, solver, quizzed, borrower, idle = (guest() for _ in range(6))
    finishing, _ = results.begin(finisher, "wordsearch", "1")
    solving, _ = results.begin(solver, "wordsearch", "1")
    results.begin(idle, "wordsearch", "1")
    missed_words.miss(quizzed, "wren", today())
    clock.shift(timedelta(10))
    guest()
    borrower.lent = [results.begin(starter, "wordfren", None)[0].pk]
    borrower.save()
    results.update(finishing, facts={}, finished_at=timezone.now())
    Solve.objects.create(result=solving, search=grid(), moved_at=timezone.now())
    missed_words.get_right(quizzed, "wren", today())
    clock.shift(timedelta(29))
    assert pruned() == 1 and not Player.objects.filter(pk=idle.pk).exists()
    clock.shift(timedelta(5))
    assert pruned() == 6


def test_a_quiz_counts_by_the_sites_days(db, clock):
    site_days.store(SiteDays("America/Los_Angeles"), served=True)
    quizzed = guest()
    clock.move_to(datetime(2027, 1, 5, 6, tzinfo=UTC))  # ten in the evening, on the 4th
    MissedWord.objects.create(player=quizzed, word="wren", missed_on=today(), due_on=None)
    clock.shift(timedelta(30, hours=-1))
    assert pruned() == 0
    clock.shift(timedelta(1))
    assert pruned() == 1


def test_whoever_a_leaderboard_shows_is_spared(db, clock, monkeypatch):
    monkeypatch.setattr(leaderboards, "TOP", 2)
    scores = [("wordfren", 30), ("wordfren", 20), ("wordfren", 10), ("untimed", 5), ("untimed", 0)]
    for game, score in scores:
        results.begin(guest(), game, "slot", day=today(), score=score)
    clock.shift(timedelta(400))
    assert pruned() == 2
    assert sorted(Result.objects.values_list("score", flat=True)) == [5, 20, 30]


def test_a_guest_who_comes_back_at_the_last_moment_is_spared(db, clock, monkeypatch):
    back = guest()
    clock.shift(timedelta(400))

    def meanwhile():
        results.begin(back, "wordfren", None)
        return set()

    monkeypatch.setattr(idle_guests, "_on_boards", meanwhile)
    assert pruned() == 0


@pytest.mark.once
def test_a_guest_who_is_locked_is_passed_over(new_site, clock, django_db_blocker):
    with django_db_blocker.unblock(), running_as(site := new_site("postgres")):
        busy, _ = guest(), guest()
        clock.shift(timedelta(400))
        with psycopg.connect(site.database_url) as other:
            other.execute("SELECT FROM accounts_player WHERE id = %s FOR UPDATE", [busy.pk])
            assert pruned() == 1 and Player.objects.get() == busy


@pytest.mark.parametrize("days", ["1", "29", "3651", "soon"])
def test_a_bad_number_of_days_stops_the_start(monkeypatch, days):
    monkeypatch.setenv("PRUNE_GUESTS_AFTER_DAYS", days)
    with pytest.raises(ImproperlyConfigured, match=f"PRUNE_GUESTS_AFTER_DAYS: '?{days}"):
        environment.guest_days()


@pytest.mark.parametrize(
    ("path", "never", "after", "copies"),
    [
        ("/privacy/", "They don’t expire", "after 90 days", "Copies kept: 7"),
        ("/es/privacy/", "No caducan", "tras 90 días", "se guardan: 7"),
    ],
)
def test_the_privacy_page_tells(db, client, settings, path, never, after, copies):
    assert never in client.get(path).text
    settings.PRUNE_GUESTS_AFTER_DAYS, settings.BACKUPS_KEPT = 90, 7
    text = client.get(path).text
    assert after in text and copies in text and never not in text
