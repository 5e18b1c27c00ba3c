"""Storing the day's boards while players, or other instances, want them too."""

import fcntl
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection
from django.template import Template
from django.template.autoreload import reset_loaders
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordsearch import publishing as wordsearch
from puzzles.wordsearch.models import WordSearch
from tests.support.database import forget_cached_editions
from wordgames.core.days import ONE_DAY
from wordgames.lexicon.drafts import Draft
from wordgames.lexicon.models import Edition
from wordgames.management.commands import precompute
from wordgames.server.warm_up import warm_up
from wordgames.web.days import today

THREADS = 4


def test_of_a_workers_threads_one_makes_the_days_board(committed_db, monkeypatch):
    WordFrenPuzzle.objects.all().delete()
    made, generate, together = [], publishing.generate, Barrier(THREADS)

    def slowly(seed, lists):
        made.append(seed)
        time.sleep(0.2)
        return generate(seed, lists)

    def ask(_):
        together.wait()
        try:
            return publishing.daily(today()).pk
        finally:
            connection.close()

    monkeypatch.setattr(publishing, "generate", slowly)
    with ThreadPoolExecutor(THREADS) as threads:
        assert len(set(threads.map(ask, range(THREADS)))) == 1
    assert len(made) == 1


def test_an_instance_whose_clock_is_behind_leaves_a_board_that_is_being_played(db, settings):
    played, unplayed = (publishing.daily(today() + days * ONE_DAY) for days in (1, 2))
    rounds.start(Player.objects.create(browser="b"), played)
    settings.PUZZLE_SALT = "another"
    for board in (played, unplayed):
        publishing.store_ahead(board.day)
    assert publishing.daily(played.day).letters == played.letters
    assert publishing.daily(unplayed.day).letters != unplayed.letters


def test_puzzles_made_from_an_edition_do_not_replace_those_of_a_newer_one(db):
    tomorrow = today() + ONE_DAY
    # It starts later, so that tomorrow's are made as if it had not yet been published.
    newer = Edition.objects.create(
        starts_on=tomorrow + ONE_DAY, published_at=timezone.now(), lists={}, census={}
    )
    for game, model in ((publishing, WordFrenPuzzle), (wordsearch, WordSearch)):
        game.store_ahead(tomorrow)
        stored = model.objects.filter(day=tomorrow)
        stored.update(edition=newer)
        game.store_ahead(tomorrow)
        assert set(stored.values_list("edition", flat=True)) == {newer.pk}


def test_after_warming_up_a_first_visit_loads_no_edition_and_no_template(
    committed_db, client, monkeypatch
):
    forget_cached_editions()
    reset_loaders()
    warm_up()
    assert connection.connection is None

    monkeypatch.setattr(Template, "compile_nodelist", lambda self: pytest.fail(self.name))
    with CaptureQueriesContext(connection) as queries:
        for path in ("/wordfren/", "/roll/"):
            assert client.post(path, follow=True).status_code == 200
    assert not any('"lexicon_edition"' in query["sql"] for query in queries)


def test_no_other_edition_is_published_between_a_draft_and_its_own(db, monkeypatch, settings):
    def under_the_lock(result):
        def step(*args, **options):
            lock = (settings.WORDGAMES_HOME / "setup.lock").open("w")
            with lock, pytest.raises(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return result

        return step

    monkeypatch.setattr(precompute.Command, "prepare", lambda self: None)
    monkeypatch.setattr(precompute, "read_draft", under_the_lock(Draft({}, [], {})))
    monkeypatch.setattr(precompute, "publish_edition", under_the_lock((2, today())))
    monkeypatch.setattr(precompute, "store_coming_puzzles", under_the_lock(None))
    call_command("precompute")
