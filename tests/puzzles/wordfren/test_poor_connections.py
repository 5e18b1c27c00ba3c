"""Words that waited to be sent: each counts, or is named with the reason."""

from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from puzzles.wordfren import rounds
from puzzles.wordfren.models import Round
from tests.support.wordfren import rig_today
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db

# PIG runs down the first column, so its fall drops the C of CUB and the D of DOG by three rows.
# That parts both words, but the D lands beside another O and G.
ROWS = ["cub", "dog", "v", "vo", "vvg", "p", "i", "g"]
PIG, DOG, CUB = "40,48,56", "8,9,10", "0,1,2"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def url(client):
    rig_today(ROWS)
    return client.post("/wordfren/").url


def send(client, url, tiles, word, ms=0):
    move = {"number": Round.objects.get().next_number, "tiles": tiles, "word": word, "ms": ms}
    reply = client.post(f"{url}move/", move, headers={"HX-Request": "true"})
    return BeautifulSoup(reply.text, "html.parser").select_one("#wf-state")["data-spoken"]


def cut_off(client, url):
    found = BeautifulSoup(client.get(url).text, "html.parser").select_one("#wf-cut-off")
    return " ".join(found.text.split()) if found else ""


def test_a_queued_word_counts_by_any_path_or_is_named_then_and_on_the_result(client, url, clock):
    send(client, url, PIG, "pig")
    assert send(client, url, DOG, "dog").startswith("dog, 135.")
    reason = "An earlier word moved its tiles while it waited."
    assert send(client, url, CUB, "cub") == f"cub: {reason}"
    round_ = Round.objects.get()
    assert round_.state["cleared"] == ["pig", "dog"]
    assert rounds.steps_of(round_)[-1].after.total == round_.state["total"]
    clock.shift(100)
    assert cut_off(client, url) == f"The connection got in your way CUB {reason}"
    BlockedWord.objects.create(text="cub")
    assert "CUB" not in cut_off(client, url)


def test_a_word_sent_with_tiles_must_still_be_on_the_board_and_in_the_dictionary(client, url):
    assert send(client, url, "0,63,7", "vvv") == "vvv: Not in the dictionary."
    assert "moved its tiles" in send(client, url, "0,63,7", "quiz")
    assert send(client, url, "61,62,63", "cub") == "vvv: Not in the dictionary."
    assert Round.objects.get().state["total"] == 0


def test_a_word_made_in_time_that_comes_late_is_named_on_the_result(client, url, clock):
    clock.shift(93)
    send(client, url, "61,62,63", "vvv", ms=87_000)  # No word, so nothing was lost.
    assert send(client, url, CUB, "cub", ms=88_000) == "cub: Time was up."
    assert cut_off(client, url).endswith(
        "way CUB You made it in time, but it reached the site too late."
    )
    send(client, url, DOG, "dog", ms=91_000)  # made after the end
    round_ = Round.objects.get()
    assert (len(round_.played()), round_.result.facts["points"]) == (2, 0)


def test_a_ranked_round_that_lost_twenty_seconds_says_so_and_can_be_played_again(
    client, url, clock
):
    clock.shift(30)
    send(client, url, CUB, "cub", ms=10_000)
    clock.shift(60)
    assert "couldn’t be reached for about 20 seconds" in cut_off(client, url)
    form = BeautifulSoup(client.get(url).text, "html.parser").select_one("#wf-cut-off form")
    assert form.button.text.strip() == "Play it again, unranked"
    client.post(form["action"])
    first, second = Round.objects.order_by("result")
    assert (first.ranked, second.ranked, second.puzzle) == (True, False, first.puzzle)


def test_an_ordinary_result_has_points_alone_and_no_word_of_the_connection(client, url, clock):
    clock.shift(11)
    send(client, url, CUB, "cub", ms=10_000)
    clock.shift(90)
    assert cut_off(client, url) == ""
    rating = Round.objects.get().result.facts["rating"]
    for page in (url, reverse("leaderboard"), reverse("stats")):
        main = BeautifulSoup(client.get(page).text, "html.parser").main
        for chart in main.select(".histogram"):  # Its scale is in points, and may pass 10,000.
            chart.extract()
        shown = main.get_text(" ")
        assert "90" in shown.split()
        assert str(rating) not in shown.split()
        assert "10,000" not in shown
