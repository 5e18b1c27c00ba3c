"""The card book, past rolls, the histogram and the look-up."""

from datetime import UTC, datetime

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.test import Client
from django.utils.text import slugify

from accounts.models import Player, Result
from rolls.card_book import open_book
from rolls.chart import chart_of
from rolls.engine.cards import CARDS
from rolls.engine.standing import Histogram
from rolls.models import Roll
from rolls.scoring import Scorer
from tests.rolls.dealt import next_word
from tests.rolls.test_views import soup, text
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2027, 1, 1, 12, tzinfo=UTC), tick=False) as clock:
        yield clock


@pytest.fixture
def roll_daily(client, clock):
    """The first word is rolled on 2 January, and the clock stays on the last one's day."""

    def roll(*words):
        for word in words:
            clock.shift(86_400)
            with next_word(word):
                client.post("/roll/")

    return roll


def test_every_example_hits_its_card_and_is_fit_to_show(vocabulary):
    scorer = Scorer.on(today())
    faults = [
        (card.name, word)
        for card in CARDS
        for word in card.examples.split()
        if word in vocabulary.unwanted
        or not scorer.knows(word)
        or card.name not in {hit.name for hit in scorer.score(word).cards}
    ]
    assert faults == []
    assert {len(card.examples.split()) for card in CARDS} == {2}


def test_a_newcomer_sees_every_card_with_its_figures_and_nothing_is_stored(client):
    page = soup(client.get("/cards/"))
    assert text(page, ".entry h3") == [card.name for card in CARDS]
    assert len(page.select(".example")) == len({one["id"] for one in page.select(".entry")}) == 82
    assert text(page, "#double-twins > *") == [
        "Double twins ×9",
        "Two pairs of letters touch.",
        "Like balloon",
        "Epic card 1 in 775 words",
        "Not collected yet",
    ]
    assert text(page, "#inside .odds") == ["Common card 97% of words"]
    assert text(page, "#vowel-chain .worth") == ["×2–14"]
    assert not Player.objects.exists()


def test_a_blocked_example_gives_way_to_the_next_and_then_to_none(client):
    BlockedWord.objects.create(text="kayak")
    assert text(soup(client.get("/cards/")), "#mirror .example") == ["Like level"]
    BlockedWord.objects.create(text="level")
    BlockedWord.objects.create(text="desserts")
    page = soup(client.get("/cards/"))
    assert text(page, "#mirror .example") == []
    assert text(page, "#rewind .example") == ["Like drawer (reward)"]


def test_an_example_that_is_rude_or_names_a_rude_word_is_passed_over():
    book = open_book(Scorer.on(today()), {"kayak", "desserts"}, {})
    examples = {entry.card.name: entry.example.word for entry in book.entries}
    assert (examples["Mirror"], examples["Rewind"]) == ("level", "drawer")


def test_the_book_names_the_word_that_first_won_each_card(client, roll_daily):
    roll_daily("coffee", "balloon", "kayak")
    page = soup(client.get("/cards/"))
    assert text(page, "#double-twins .status") == ["Collected with coffee and 1 more"]
    assert text(page, "#mirror .status") == ["New today with kayak"]
    won = {hit.name for roll in Roll.objects.all() for hit in roll.hits}
    assert text(page, ".cover .total span") == [f"{len(won)} of 82"]
    assert set(text(soup(client.get("/cards/?show=collected")), ".entry h3")) == won
    missing = text(soup(client.get("/cards/?show=missing")), ".entry h3")
    assert set(missing) == {card.name for card in CARDS} - won
    assert not soup(Client().get("/cards/")).select(".won")


def test_a_result_marks_new_cards_and_links_every_card_to_the_book(client, roll_daily):
    roll_daily("coffee", "balloon")
    first, second = ({hit.name for hit in roll.hits} for roll in Roll.objects.order_by("pk"))
    page = soup(client.get("/roll/"))
    assert set(text(page, ".hits h3:has(+ .badge)")) == second - first
    links = {link["href"] for link in page.select(".breakdown a")}
    assert links == {f"/cards/#{slugify(card.name)}" for card in CARDS}


def test_history_is_sorted_and_paged_and_opens_each_breakdown(client, roll_daily, monkeypatch):
    assert "No rolls yet" in client.get("/roll/history/").text
    monkeypatch.setattr("rolls.views.history.ROLLS_A_PAGE", 2)
    roll_daily("pares", "queue", "coffee")

    def words(query):
        return text(soup(client.get(f"/roll/history/?{query}")), ".past-rolls strong")

    assert words("") == words("page=x&order=y") == ["coffee", "queue"]
    assert words("order=best") == ["pares", "coffee"]
    assert words("page=2") == words("page=99") == ["pares"]
    link = soup(client.get("/roll/history/")).select(".past-rolls a")[1]["href"]
    assert text(soup(client.get(link)), ".sum strong") == ["26,880"]
    assert client.get("/roll/history/2027-01-01/").status_code == 404


def test_a_word_blocked_since_its_roll_shows_nowhere(client, roll_daily):
    roll_daily("bacon")
    BlockedWord.objects.create(text="bacon")
    for path in ("/cards/", "/roll/history/", "/roll/history/2027-01-02/"):
        page = client.get(path).text
        assert "bacon" not in page
        assert "•" in page


def test_a_look_up_gives_the_whole_working_and_stores_nothing(client):
    reply = client.get("/roll/score/", {"word": " Cof\u200bfee "})
    page = soup(reply)
    assert text(page, "[data-score], .sum strong") == ["512,096,256"] * 2
    assert "score less than this word" in page.select_one(".place svg")["aria-label"]
    assert not page.select("textarea, .new-cards")
    assert (Player.objects.count(), Result.objects.count(), Roll.objects.count()) == (0, 0, 0)


@pytest.mark.parametrize(
    ("word", "status", "message", "kept"),
    [
        ("zzyzzq", 404, "isn’t in the dictionary", True),
        ("blog", 404, "only from ENABLE1", True),
        ("Bacon", 404, "is blocked", False),
        ("bacon roll", 400, "no spaces", False),
        ('"><b>café', 400, "letters A to Z", True),
        ("a" * 33, 400, "2 to 32", True),
    ],
)
def test_a_word_that_cannot_be_scored_is_told_why(client, word, status, message, kept):
    BlockedWord.objects.create(text="bacon")
    reply = client.get("/roll/score/", {"word": word})
    page = BeautifulSoup(reply.text, "html.parser")
    assert reply.status_code == status
    assert message in page.select_one(".field-error").text
    assert page.select_one("#word")["value"] == (word if kept else "")
    assert "bacon" not in page.text.lower()


def test_the_sixty_first_look_up_of_a_minute_is_refused(client, clock):
    assert {client.get("/roll/score/?word=zzq").status_code for _ in range(60)} == {404}
    refused = client.get("/roll/score/?word=tea")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    clock.shift(60)
    assert client.get("/roll/score/?word=tea").status_code == 200


@pytest.mark.parametrize(
    ("score", "lower", "higher", "beaten"),
    [(2, 0, 5, 0), (10, 0, 3, 0), (500, 2, 2, 1), (10**18, 4, 0, 3), (10**25, 5, 0, 4)],
)
def test_the_chart_places_any_score_even_one_off_its_ends(score, lower, higher, beaten):
    chart = chart_of(Histogram.of([10, 10, 500, 70_000, 10**18]), score)
    assert (chart.lower, chart.higher, chart.median) == (lower, higher, 500)
    assert sum(bar.beaten for bar in chart.bars) == beaten
    [own] = [bar for bar in chart.bars if bar.own]
    assert 0 <= own.x < chart.x < own.x + chart.width <= 100


def test_the_cached_book_keeps_languages_and_players_apart(client, roll_daily):
    roll_daily("kayak")
    assert soup(client.get("/cards/")).select(".entry.won")
    assert not soup(Client().get("/cards/")).select(".entry.won")
    assert "Not collected yet" not in Client().get("/es/cards/").text
