"""Each kept release opens on today's code: as its own SQLite file, and restored on PostgreSQL."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from importlib import import_module

import pytest
import time_machine
from django.db import connections
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from puzzles.wordfren.models import Move, Round
from puzzles.wordfren.rounds import steps_of
from tests.releases.opening import FIRST, RELEASES, run, running_as
from tests.releases.playing import best_word, round_at
from tests.releases.rounds import moves_now, states_now
from tests.support.accounts import client_of
from tests.support.sites import SQLITE_FILE
from wordgames.lexicon.loading import SOURCES
from wordgames.lexicon.models import BlockedWord, Definition, Theme, Word
from wordgames.management.setup import prepare
from wordgames.publishing import store_coming_puzzles

pytestmark = pytest.mark.once
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda one: one.folder.name)
# A newer data/ is merged into these.
SHIPPED = {"lexicon_loadedlist", *(source.model._meta.db_table for source in SOURCES)}


@pytest.fixture(autouse=True)
def _unblocked(django_db_blocker):
    with django_db_blocker.unblock():
        yield


def stored(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY 1")]
            for (name,) in database.execute(names).fetchall()
        }


@each_release
def test_every_table_has_a_row_and_every_address_is_an_example(release, tmp_path):
    tables = stored(release.unpack(tmp_path))
    assert len(tables) >= 42
    assert [name for name, rows in tables.items() if not rows] == []
    people = str(
        [rows for name, rows in tables.items() if name not in SHIPPED | {"lexicon_edition"}]
    )
    assert set(re.findall(r"\w@([\w.]+)", people)) == {"example.org"}


@each_release
@pytest.mark.parametrize("way", ["opened", "restored"])
def test_nothing_stored_changes(release, way, new_site, tmp_path):
    before, site = stored(release.unpack(tmp_path)), new_site("sqlite", empty=True)
    with running_as(site), time_machine.travel(release.left_at + timedelta(days=30)):
        if way == "opened":
            release.unpack(site.home)
            prepare(print)
        else:
            run("restore", release.backup)
        store_coming_puzzles()
        assert Word.objects.filter(text="zzz").exists()
        assert BlockedWord.objects.filter(text="zoo").exists()
        assert Definition.objects.filter(text="an edited meaning").exists()
        assert Theme.objects.get(path="animals/farm").title == "On the farm, edited"
        assert (moves_now(), states_now()) == release.rounds(before)
    for row in before["puzzles_round"]:
        del row["state"]
    after = stored(site.home / SQLITE_FILE)
    for name in before.keys() - SHIPPED - {"django_migrations", "puzzles_move"}:
        columns = list(before[name][0])  # A later release may add columns, and rows.
        kept = {tuple(row[column] for column in columns) for row in after[name]}
        assert [row for row in before[name] if tuple(row.values()) not in kept] == [], name


@pytest.mark.parametrize(("first", "second"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_every_move_survives_packing_a_backup_and_unpacking(
    first, second, new_site, tmp_path, monkeypatch
):
    monkeypatch.setattr(import_module("puzzles.migrations.0007_pack_finished_rounds"), "BATCH", 2)
    release, backup = FIRST, tmp_path / "packed.backup"  # the only one that packed nothing
    released, released_states = release.rounds(stored(release.unpack(tmp_path)))
    with time_machine.travel(release.left_at + timedelta(minutes=1)):
        with running_as(new_site(first, empty=True)):
            run("restore", release.backup)
            assert moves_now() == released
            assert 0 < Move.objects.count() < len(released)
            assert not any(move.round.result.finished for move in Move.objects.all())
            run("backup", backup)
        with running_as(new_site(second, empty=True)):
            run("restore", backup)
            assert (moves_now(), states_now()) == (released, released_states)
            MigrationExecutor(connections["default"]).migrate(
                [("puzzles", "0005_goals_and_twists")]
            )
            rows = Move.objects.values()
            assert {row["id"]: row | {"round_id": row["round_id"].hex} for row in rows} == released
            states = Round.objects.values_list("pk", "state")
            assert {pk.hex: state for pk, state in states} == released_states


@each_release
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_its_visitors_carry_on(release, kind, new_site):
    site = new_site(kind, empty=True)
    with running_as(site), time_machine.travel(release.left_at + timedelta(minutes=1)) as clock:
        if kind == "sqlite":
            release.unpack(site.home)
            prepare(print)
        else:
            run("restore", release.backup)
        replay_every_round()
        clients = {name: release.client(name) for name in release.notes["visitors"]}
        open_every_page(release, clients)

        page = release.notes["under_way"]
        round_ = round_at(page)
        points = round_.result.facts["points"]
        move = {"number": round_.next_number, "word": best_word(round_)}
        clients["guest"].post(f"{page}move/", move)
        assert round_at(page).result.facts["points"] > points > 0

        clock.shift(timedelta(days=800))  # Every login has run out by then.
        for user in User.objects.all():
            client_of(user, clients[user.username])
        open_every_page(release, clients)


def replay_every_round():
    for round_ in Round.objects.all():
        steps = steps_of(round_)
        assert steps[-1].after.total == round_.result.facts["points"] > 0
        assert steps[-1].after.board.letters == round_.state["board"]["letters"]


def open_every_page(release, clients):
    answers = {
        (name, page): clients[name].get(page).status_code
        for name, visitor in release.notes["visitors"].items()
        for page in visitor["pages"]
    }
    assert len(answers) > 50
    assert {asked: status for asked, status in answers.items() if status != 200} == {}
