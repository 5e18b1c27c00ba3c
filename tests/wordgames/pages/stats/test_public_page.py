"""What anyone may see of a player."""

import pytest
from django.core.cache import cache

from accounts import friends, games
from accounts.models import Result, User
from tests.puzzles.wordsearch.playing import soup, texts
from tests.support.accounts import account, client_of
from tests.support.stats import played
from wordgames.lexicon.models import BlockedWord

PAGE = "/players/Walrus/"


@pytest.fixture
def owner(db):
    user = account("Walrus")
    for game in games.with_modes():
        played(user, game, 0, 1, 2)
    return user


@pytest.mark.parametrize("game", games.with_modes())
def test_it_has_the_figures_but_no_address_or_theme(client, owner, game):
    reply = client.get(f"{PAGE.lower()}?game={game}")
    assert texts(soup(reply), "h1, .stats dd") == ["Walrus", "3", "3", "3"]
    assert owner.email not in reply.text
    assert "Seabirds" not in reply.text


def test_a_hidden_result_is_seen_by_its_owner_alone(client, owner):
    (best,) = played(owner, "roll", 3, score=987_654)
    Result.objects.filter(pk=best.pk).update(hidden=True)
    assert "987,654" in client_of(owner).get("/stats/?game=roll").text
    page = soup(client.get(f"{PAGE}?game=roll"))
    assert texts(page, ".stats dd, .records b") == ["3", "3", "3", "500", "500"]


def test_blocked_and_rude_words_are_masked(client, owner, vocabulary):
    rude = max(sorted(vocabulary.rude), key=len)
    played(owner, "roll", 3, word=rude)
    assert "QUARTZ" in client.get(f"{PAGE}?game=roll").text
    BlockedWord.objects.create(text="quartz")
    assert "QUARTZ" not in client_of(owner).get("/stats/?game=roll").text
    shown = client.get(f"{PAGE}?game=roll").text
    assert "QUARTZ" not in shown
    assert rude.upper() not in shown


@pytest.mark.parametrize(
    "change", [{"page_hidden": True}, {"name_hidden": True}, {"is_active": False}, None]
)
def test_a_page_that_is_not_shown_is_as_nobodys_and_has_no_links(client, owner, change):
    friend = account("Friend")
    friends.accept(friend, friends.ask(owner, "Friend").pk)
    browser, linking = client_of(friend), ("/friends", "/leaderboard?game=roll")
    assert all(PAGE in browser.get(path).text for path in linking)
    if change:
        User.objects.filter(pk=owner.pk).update(**change)
    else:
        BlockedWord.objects.create(text="walrus")
    cache.clear()
    assert not any(PAGE in browser.get(path).text for path in linking)
    hidden = client.get(PAGE)
    owner.delete()
    nobody = client.get(PAGE)
    assert hidden.status_code == nobody.status_code == 404
    assert soup(hidden).main == soup(nobody).main


@pytest.mark.parametrize("name", ["%01ab", "x" * 300, "Anonymous", "Walrus%0A", "%3Cb%3E"])
def test_an_impossible_name_is_not_found(client, owner, name):
    assert client.get(f"/players/{name}/").status_code == 404


def test_the_owner_hides_and_shows_it_and_the_export_says_which(client, owner):
    browser = client_of(owner)
    steps = [("hidden", 302, 404), ("hidden", 302, 404), ("", 400, 404), ("shown", 302, 200)]
    for wanted, answer, status in steps:
        assert browser.post("/account/page/", {"page": wanted}).status_code == answer
        assert client.get(PAGE).status_code == status
        assert browser.get("/account/data.json").json()["account"]["page_hidden"] == (status == 404)
