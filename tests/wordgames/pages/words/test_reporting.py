import pytest
from django.test import Client

from tests.puzzles.wordsearch.playing import soup, texts
from wordgames.lexicon.models import Report

pytestmark = pytest.mark.django_db


def visitor():
    client = Client()
    client.get("/report/")
    return client


def test_reports_queue_by_how_many_players_made_them():
    pat, sam = visitor(), visitor()
    for client, word in [(pat, "blorf"), (pat, "blorf"), (pat, "Yeetz "), (sam, "yeetz")]:
        assert "Thank you" in client.post("/report/", {"word": word, "kind": "missing"}).text
    assert list(Report.objects.values_list("word", "times")) == [("yeetz", 2), ("blorf", 1)]


@pytest.mark.parametrize(
    ("word", "kind", "cause"),
    [
        ("wren", "missing", "WREN already counts"),
        ("blorf", "offensive", "BLORF isn’t in our dictionary"),
        ("<two words>", "missing", "letters A to Z"),
        ("wren", "other", "Choose what is wrong"),
    ],
)
def test_a_report_of_nothing_says_why_and_keeps_the_word(client, word, kind, cause):
    page = soup(client.post("/report/", {"word": word, "kind": kind}))
    assert cause in texts(page, ".field-error")[0]
    assert (page.select_one("#report-word")["value"], Report.objects.count()) == (word, 0)


def test_an_address_may_report_thirty_times_an_hour(client):
    replies = [client.post("/report/", {"word": "blorf"}).status_code for _ in range(31)]
    assert replies == [200] * 30 + [429]
