from datetime import UTC, date, datetime

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from accounts.models import Player, Result
from puzzles.wordfren.models import Move, Round, WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from tests.support.wordfren import rig_today
from wordgames.lexicon.models import BlockedWord

HTMX = {"HX-Request": "true"}
STONE, NOTE = "0,1,2,3,4", "56,57,58,59"
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def url(client):
    rig_today()
    return client.post("/wordfren/").url


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def words_in(response):
    return " ".join(soup(response).get_text(" ").split())


def move(client, url, number, tiles, ms=0):
    return client.post(f"{url}move/", {"number": number, "tiles": tiles, "ms": ms}, headers=HTMX)


def total(response):
    return int(soup(response).select_one("#wf-total")["data-total"])


def test_before_start_the_page_holds_no_board_and_stores_nothing(client):
    puzzle = daily(date(2026, 12, 31))
    response = client.get("/wordfren/")
    assert "Daily #730" in words_in(response)
    for secret in (puzzle.letters[:8], str(puzzle.seed), 'id="t0"', puzzle.planted[0][0]):
        assert secret not in response.text
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2027-01-01", "isn’t out yet"),
        ("2024-12-31", "has no puzzle"),
        ("2026-02-30", "calendar"),
        ("soon", "not a date"),
    ],
)
@pytest.mark.parametrize("method", ["get", "post"])
def test_a_wrong_date_is_a_404_that_says_why(client, method, day, cause):
    response = getattr(client, method)(f"/wordfren/{day}/")
    assert response.status_code == 404
    assert cause in soup(response).main.text


def test_the_example_through_the_server(client, url, clock):
    assert total(move(client, url, 1, STONE)) == 250
    clock.shift(2)
    reply = move(client, url, 2, NOTE, 2000)
    assert soup(reply).select_one("#wf-state")["data-spoken"] == (
        "note, 240. Cascade: tea, 230. Total 720."
    )
    assert (reply["Move-Answered"], reply["Move-Next"]) == ("2", "3")
    assert "HX-Request" in reply["Vary"]
    assert Result.objects.get().facts == {"points": 720, "words": 2, "rating": 489}


def test_a_move_sent_again_gets_the_same_answer_and_counts_once(client, url):
    first, again = move(client, url, 1, STONE), move(client, url, 1, STONE)
    assert again.content == first.content
    assert (total(again), again["Move-Answered"], Move.objects.count()) == (250, "1", 1)


@pytest.mark.parametrize("number", [1, 5])
def test_a_gap_or_another_tabs_number_gets_the_whole_state(client, url, number):
    move(client, url, 1, STONE)
    reply = move(client, url, number, NOTE)
    assert "Move-Answered" not in reply
    assert (reply["Move-Next"], total(reply), len(soup(reply).select(".tile"))) == ("2", 250, 64)


def test_a_reload_at_second_40_has_the_same_board_and_50_seconds(client, url, clock):
    board = soup(move(client, url, 1, STONE)).select_one("#wf-board")
    clock.shift(40)
    for address in (url, "/wordfren/"):
        page = client.get(address)
        assert soup(page).select_one("#wf-board") == board
        assert (total(page), soup(page).select_one("#wf-seconds").text) == (250, "50")


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        ("0,1,3", "don’t all touch"),
        ("0,1,0", "only once"),
        ("0,1,64", "isn’t on the board"),
        ("0,1", "three letters"),
        ("0,1,2", "STO Not in the dictionary"),
    ],
)
def test_an_illegal_path_gets_its_reason_and_leaves_the_round_as_it_was(
    client, url, tiles, message
):
    before = Round.objects.get().state
    assert message in words_in(move(client, url, 1, tiles))
    assert Round.objects.get().state == before
    assert total(move(client, url, 2, STONE)) == 250


@pytest.mark.parametrize(
    "bad",
    [
        {"tiles": "a,b"},
        {"tiles": "-1,0,1"},
        {"tiles": "1," * 64 + "1"},
        {"number": "9" * 30},
        {"ms": "soon"},
        {"word": "a" * 65},
    ],
)
def test_a_malformed_move_is_a_400_that_names_the_field(client, url, bad):
    response = client.post(f"{url}move/", {"number": 1} | bad, headers=HTMX)
    assert response.status_code == 400
    assert f"“{next(iter(bad))}”" in response.text
    assert not Move.objects.exists()


@pytest.mark.parametrize(
    ("arrival", "claimed", "points"), [(92, 90_000, 250), (92.001, 89_000, 0), (91, 90_001, 0)]
)
def test_nothing_made_after_90_seconds_or_arriving_after_92_counts(
    client, url, clock, arrival, claimed, points
):
    clock.shift(arrival)
    reply = move(client, url, 1, STONE, claimed)
    assert (total(reply), "Time was up" in reply.text) == (points, not points)


def test_a_round_left_alone_ends_and_its_score_stands(client, url, clock):
    move(client, url, 1, STONE)
    clock.shift(120)
    assert "ranked 250 points" in words_in(client.get("/wordfren/"))
    assert soup(client.get(url)).textarea.text.splitlines()[:3] == [
        "WordFren #730", "🟥", "250 points · 1 word · longest 5 letters",
    ]  # fmt: skip


def test_only_the_first_round_of_the_day_is_ranked(client, url, clock):
    assert client.post("/wordfren/").url == url
    clock.shift(90)
    assert "practice" in words_in(client.post("/wordfren/", follow=True))
    client.post("/wordfren/2026-12-30/")
    days = Result.objects.order_by("pk").values_list("day", flat=True)
    assert list(days) == [date(2026, 12, 31), None, None]


def test_a_round_across_midnight_counts_for_its_own_day(client, clock):
    clock.move_to(datetime(2026, 12, 31, 23, 59, 30, tzinfo=UTC), tick=False)
    rig_today()
    url = client.post("/wordfren/").url
    clock.shift(45)
    assert total(move(client, url, 1, STONE, 45_000)) == total(client.get("/wordfren/")) == 250
    clock.shift(45)
    assert "Daily #731" in words_in(client.get("/wordfren/"))
    client.post("/wordfren/")
    played = [(str(each.puzzle), each.ranked) for each in Round.objects.order_by("result")]
    assert played == [("WordFren #730", True), ("WordFren #731", True)]


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_start_in_yesterdays_tab_gives_todays_board_and_says_so(client, clock, headers):
    form = soup(client.get("/wordfren/2026-12-31/")).main.form
    clock.shift(24 * 3600)
    shown = {"shown": form.select_one("[name=shown]")["value"]}
    page = client.post(form["action"], shown, headers=headers, follow=True)
    assert "this is today’s board, #731" in words_in(page)


def test_a_plain_form_takes_a_typed_word(client, url):
    page = client.post(f"{url}move/", {"number": 1, "word": " Stone "}, follow=True)
    assert (total(page), soup(page).select_one("[name=number]")["value"]) == (250, "2")
    page = client.post(f"{url}move/", {"number": 2, "word": "<b>"}, follow=True)
    assert "<B> No path of tiles spells that" in words_in(page)


def test_email_is_accepted(client):
    rig_today(["email"])
    assert total(move(client, client.post("/wordfren/").url, 1, STONE)) >= 250


def test_a_block_refuses_a_word_at_once_and_masks_it_without_rescoring(client, url, clock):
    move(client, url, 1, STONE)
    BlockedWord.objects.bulk_create([BlockedWord(text="stone"), BlockedWord(text="note")])
    reply = move(client, url, 2, NOTE)
    clock.shift(90)
    result = client.get(url)
    assert (total(reply), "250 points" in words_in(result)) == (250, True)
    for page in (reply, result):
        assert "•••••" in page.text
        assert "stone" not in page.text.lower() and "NOTE" not in page.text


def test_a_round_is_its_players_alone(url):
    stranger = Client()
    stranger.post("/wordfren/")
    assert stranger.get(url).status_code == move(stranger, url, 1, STONE).status_code == 404
    assert Client().get(url).status_code == 404
    assert WordFrenPuzzle.objects.count() == 1


def test_a_round_has_a_limit_on_moves(client, url):
    Round.objects.update(next_number=501)
    assert "at most 500 moves" in move(client, url, 501, STONE).text
