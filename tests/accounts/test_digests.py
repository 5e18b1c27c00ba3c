"""My words and the roll history, which read only what was played since they were last opened."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import results
from accounts.digests import digest
from accounts.models import Digest, Player, Result
from rolls import models
from rolls.game import RWGdle
from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.rolls.dealt import next_word
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2027, 1, 5, 12, tzinfo=UTC), tick=False) as clock:
        yield clock


def roll_daily(client, clock, *words):
    for word in words:
        with next_word(word):
            client.post("/roll/")
        clock.shift(DAY)


def mine(client):
    return texts(soup(client.get("/my-words/")), ".word-list a.word")


def test_a_finished_result_is_read_once_and_one_under_way_is_never_stored(client, clock):
    roll_daily(client, clock, "cat", "dog")
    player, read = Player.objects.get(), []

    def fold(text, more):
        read.append(words := sorted(one.facts["word"] for one in more))
        return " ".join([*text.split(), *words])

    def summed():
        return digest(player, "test", results.held_by(player), fold)

    assert summed() == summed() == "cat dog"
    with next_word("elk"):
        client.post("/roll/")
    assert summed() == "cat dog elk"
    assert Digest.objects.get().count == 2
    clock.shift(DAY)
    assert summed() == summed() == "cat dog elk"
    assert read == [["cat", "dog"], ["elk"], ["elk"]]


def test_my_words_follow_results_that_come_and_go(client, clock):
    roll_daily(client, clock, "cat", "dog", "elk")
    assert mine(client) == ["elk", "dog", "cat"]
    roll_daily(client, clock, "cat")
    assert mine(client) == ["cat", "elk", "dog"]
    own, dog = Player.objects.get(), Result.objects.filter(facts__word="dog")
    dog.update(player=Player.objects.create(browser="another"))
    assert mine(client) == ["cat", "elk"]
    Player.objects.filter(pk=own.pk).update(lent=[dog.get().pk])
    assert mine(client) == ["cat", "elk", "dog"]
    own.delete()
    assert not Digest.objects.exists()


def test_a_stored_list_obeys_a_block_and_its_lifting(client, clock):
    roll_daily(client, clock, "cat", "dog")
    block = BlockedWord.objects.create(text="dog")
    assert mine(client) == ["cat"]
    block.delete()
    assert mine(client) == ["dog", "cat"]


def test_a_puzzle_left_for_days_still_adds_its_words(client, clock):
    tab = Tab(client)
    tab.find(tab.words[0])
    roll_daily(client, clock, "zymurgy")
    assert set(mine(client)) == {"zymurgy", tab.words[0]}
    assert Digest.objects.get().count == 1


@pytest.mark.parametrize("path", ["/my-words/", "/roll/history/"])
def test_a_longer_history_reads_no_more(client, clock, monkeypatch, path):
    def queries():
        client.get(path)
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as asked:
            patch.setattr(RWGdle, "found_words", None)
            patch.setattr(models.HitsField, "from_db_value", None)
            assert client.get(path).status_code == 200
        return len(asked)

    roll_daily(client, clock, "cat", "dog")
    few = queries()
    roll_daily(client, clock, *["elk", "fox"] * 20)
    assert queries() == few
