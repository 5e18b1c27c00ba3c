from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from http.cookiejar import CookieJar
from itertools import cycle
from threading import Barrier
from unittest.mock import patch
from urllib.request import HTTPCookieProcessor, Request, build_opener

from bs4 import BeautifulSoup

from accounts.models import Player, Result
from rolls import dealing
from rolls.models import Roll
from tests.rolls.dealt import next_word
from wordgames.core.graph import WordGraph
from wordgames.lexicon.models import BlockedWord

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def test_every_unblocked_word_is_equally_likely():
    graph = WordGraph.build(dict.fromkeys(["ant", "bee", "cat", "dog"], 1))
    with patch("secrets.randbelow", side_effect=cycle(range(4))) as randbelow:
        drawn = Counter(dealing.draw(graph, {"bee"}) for _ in range(30))
    assert drawn == {"ant": 10, "cat": 10, "dog": 10}
    assert {call.args for call in randbelow.call_args_list} == {(4,)}


def test_a_block_keeps_a_word_from_the_very_next_deal_and_its_cards(db, vocabulary):
    BlockedWord.objects.create(text="melon")
    words = list(vocabulary.enable)
    with patch("secrets.randbelow", side_effect=[words.index("melon"), words.index("lemon")]):
        roll, _ = dealing.deal(Player.objects.create(browser="a"), NOON)
    assert roll.word == "lemon"
    assert "Anagram" in roll.missed


def test_a_roll_is_saved_with_its_result(db):
    with next_word("pares"):
        dealing.deal(Player.objects.create(browser="a"), NOON)
    result = Result.objects.get()
    assert (result.game, result.slot, result.day) == ("roll", "2026-03-01", NOON.date())
    assert result.facts == {"word": "pares", "tier": "Mythic", "beats": 99.9}
    assert Roll.objects.get().score == 64_939_905_515_520_000


def test_a_deal_that_loses_a_race_gives_the_winners_word(db):
    player = Player.objects.create(browser="a")

    def overtaken(graph, blocked):
        with next_word("queue"):
            dealing.deal(player, NOON)
        return "coffee"

    with patch("rolls.dealing.draw", overtaken):
        roll, new = dealing.deal(player, NOON)
    assert (roll.word, roll.score, new) == ("queue", 26_880, False)


def test_twenty_generate_requests_at_once_save_one_roll(site):
    jar = CookieJar()
    browser = build_opener(HTTPCookieProcessor(jar))
    browser.open(f"{site}/roll/").close()
    token = next(cookie.value for cookie in jar if cookie.name == "csrftoken")
    together = Barrier(20)

    def generate(_):
        request = Request(f"{site}/roll/", b"", {"X-CSRFToken": token, "HX-Request": "true"})
        together.wait()
        with browser.open(request, timeout=60) as reply:
            page = BeautifulSoup(reply.read(), "html.parser")
        return page.select_one(".rolled")["aria-label"], bool(page.select(".notice"))

    with ThreadPoolExecutor(20) as pool:
        replies = Counter(pool.map(generate, range(20)))
    word = Roll.objects.get().word
    assert replies == {(word, False): 1, (word, True): 19}
    assert Result.objects.count() == Player.objects.count() == 1
