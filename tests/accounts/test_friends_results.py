from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import friends
from accounts.models import User
from tests.support.accounts import account, client_of
from tests.support.friends import FACTS, befriend, played
from wordgames.lexicon.models import BlockedWord
from wordgames.web.days import today

both_pages = pytest.mark.parametrize("path", ["/", "/friends"])


@pytest.fixture
def pat(db, client):
    user = account("Pat")
    client_of(user, client)
    return user


@pytest.fixture
def sam(pat):
    return befriend(pat, account("Sam")).receiver


def rows(client, path):
    page = BeautifulSoup(client.get(path).content, "html.parser")
    return [" ".join(row.text.split()) for row in page.select(".compare li")]


@both_pages
def test_all_three_games_are_compared_with_no_theme_or_address(client, pat, sam, path):
    played(sam, "wordfren", 4200)
    played(pat, "wordfren", 4200)
    played(pat, "wordsearch", facts={"difficulty": "easy", "seconds": 45, "hints": 0})
    played(sam, "wordsearch")
    played(sam, "roll", 2**63 - 1)
    played(pat, "roll", 2**63, {"word": "level"})
    assert rows(client, path) == [
        "1 Sam 1,250 points · 9 words",
        "2 You 1,250 points · 9 words",
        "Sam 3:07 Hard · 1 hint",
        "You 0:45 Easy · no hints",
        "1 You 9,223,372,036,854,775,808 level Rare roll",
        "2 Sam 9,223,372,036,854,775,807 kayak Rare roll",
    ]
    text = client.get(path).text
    assert ("Volcanoes" in text, "@example" in text) == (False, False)


@both_pages
def test_only_a_friends_finished_visible_daily_result_shows(client, pat, sam, path):
    played(account("Stranger"), "roll")
    played(friends.ask(account("Asker"), "Pat").sender, "roll")
    played(sam, "wordfren", hidden=True)
    played(sam, "wordfren", day=None)
    played(sam, "wordfren", finished_at=timezone.now() + timedelta(hours=1))
    played(sam, "wordsearch", finished_at=None)
    played(sam, "roll")
    assert rows(client, path) == ["1 Sam 0 kayak Rare roll"]
    BlockedWord.objects.create(text="kayak")
    assert rows(client, path) == []


@both_pages
def test_a_hidden_name_is_masked_and_a_suspended_friend_is_gone(client, pat, sam, path):
    played(sam, "roll", 7)
    User.objects.filter(pk=sam.pk).update(name_hidden=True)
    assert rows(client, path) == ["1 Hidden player 7 kayak Rare roll"]
    assert "Sam" not in client.get(path).text
    User.objects.filter(pk=sam.pk).update(is_active=False)
    assert (rows(client, path), friends.friend_ids(pat)) == ([], [])


def test_yesterday_has_its_own_tab(client, sam):
    played(sam, "roll", 7, day=today() - timedelta(days=1))
    assert rows(client, "/friends") == []
    assert rows(client, "/friends?day=yesterday") == ["1 Sam 7 kayak Rare roll"]


def test_home_shows_the_best_three_and_the_players_own_row(client, pat):
    played(pat, "roll", 1)
    for score in range(2, 7):
        played(befriend(pat, account(f"Pal{score}")).receiver, "roll", score)
    assert [row[:5] for row in rows(client, "/")] == ["1 Pal", "2 Pal", "3 Pal", "6 You"]
    assert "2 more" in client.get("/").text


def test_home_marks_only_requests_that_wait_for_the_player(client, pat):
    friends.ask(pat, account("Kim").username)
    assert "friends-waiting" not in client.get("/").text
    friends.ask(account("Lee"), "Pat")
    assert 'aria-label="1 friend request"' in client.get("/").text


@pytest.mark.parametrize("path", ["/", "/friends", "/account/"])
def test_the_query_count_is_the_same_whatever_the_rows(client, pat, path):
    def queries_after_adding(numbers):
        for number in numbers:
            pal = befriend(account(f"Pal{number}"), pat).sender
            for game in FACTS:
                played(pal, game)
            friends.ask(account(f"Asker{number}"), "Pat")
            friends.ask(pat, account(f"Asked{number}").username)
            friends.refuse(pat, friends.ask(account(f"Pest{number}"), "Pat").pk)
        client.get(path)
        with CaptureQueriesContext(connection) as captured:
            assert client.get(path).status_code == 200
        return len(captured)

    assert queries_after_adding([0]) == queries_after_adding(range(1, 8))


@both_pages
@pytest.mark.parametrize("hidden", [False, True])
def test_a_go_that_cannot_be_shown_is_not_offered_again(client, pat, sam, path, hidden):
    BlockedWord.objects.create(text="moss")
    played(sam, "roll")
    invitation = 'Your turn<span class="visually-hidden"> in RWGdle'
    assert invitation in client.get(path).text
    played(pat, "roll", 5, {"word": "level" if hidden else "moss"}, hidden=hidden)
    assert invitation not in client.get(path).text
