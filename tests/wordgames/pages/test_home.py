from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup

from accounts.models import Result
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db


def cards(client):
    page = BeautifulSoup(client.get("/").content, "html.parser")
    return [" ".join(card.text.split()) for card in page.select(".home-games > li")]


def test_home_shows_what_is_done_until_the_day_turns(client, time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 23, 50, tzinfo=UTC), tick=False)
    assert ["Done today" in card for card in cards(client)] == [False] * 3
    assert "0:10:00" in client.get("/").text
    client.post("/roll/")
    client.post("/wordfren/")
    assert "Carry on" in cards(client)[0]
    time_machine.shift(90)
    assert ["Done today" in card for card in cards(client)] == [True, False, True]
    time_machine.shift(600)
    assert ["Done today" in card for card in cards(client)] == [False] * 3


def test_a_rolled_word_is_masked_once_it_is_blocked(client):
    client.post("/roll/")
    word = Result.objects.get().facts["word"]
    assert f"{word.upper()} beats" in cards(client)[2]
    BlockedWord.objects.create(text=word)
    assert f"{'•' * len(word)} beats" in cards(client)[2]
