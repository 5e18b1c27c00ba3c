from datetime import date, timedelta
from xml.etree import ElementTree

import pytest

from tests.puzzles.wordsearch.playing import soup, texts
from wordgames.core.days import days_from
from wordgames.lexicon.models import BlockedWord, Definition, FeaturedWord
from wordgames.pages.words.word_of_the_day import featured
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now

pytestmark = pytest.mark.django_db
ATOM = "{http://www.w3.org/2005/Atom}"


def shown(client, address="/word-of-the-day/"):
    return texts(soup(client.get(address)), "h1")[0]


def test_two_years_have_full_cards_and_no_repeat(vocabulary):
    cards = featured(days_from(date(2025, 1, 1), 730), dictionary_now()).values()
    assert len({card.word for card in cards} - vocabulary.unwanted) == 730
    assert {(card.tier.label, card.kind) for card in cards} == {
        ("uncommon", "entry"),
        ("rare", "entry"),
    }
    assert all(card.example and card.synonyms and card.origins for card in cards)
    assert all(card.pronunciation for card in cards)


def test_the_date_decides_and_a_shown_word_outlasts_edits(client):
    word = shown(client)
    FeaturedWord.objects.all().delete()
    assert shown(client, f"/word-of-the-day/{today()}/") == word
    Definition.objects.filter(word=word).update(example="")
    assert shown(client) == word
    assert word.upper() in client.get("/").text


def test_a_blocked_word_gives_way_at_once(client):
    word = shown(client)
    BlockedWord.objects.create(text=word)
    assert shown(client) not in (word, "Not found")
    assert f">{word}<" not in client.get("/word-of-the-day/feed.xml").text


def test_the_feed_and_the_archive_begin_with_todays_word(client):
    entries = ElementTree.fromstring(client.get("/word-of-the-day/feed.xml").content)
    titles = [entry.findtext(f"{ATOM}title") for entry in entries.iter(f"{ATOM}entry")]
    archive = texts(soup(client.get("/word-of-the-day/archive/")), "a.word")
    assert (len(titles), len(archive)) == (20, today().day)
    assert titles[0] == archive[0] == shown(client)


def test_days_and_months_outside_the_archive_are_not_found(client):
    ends = [
        f"{today() + timedelta(1)}/",
        "2024-12-31/",
        "archive/?month=2999-01",
        "archive/?month=x",
    ]
    assert {client.get(f"/word-of-the-day/{end}").status_code for end in ends} == {404}


def test_a_day_to_come_is_said_to_be_so(client):
    reply = client.get("/word-of-the-day/2999-01-01/")
    assert reply.status_code == 404
    assert "2999-01-01 is still to come, and so is its word." in reply.text
