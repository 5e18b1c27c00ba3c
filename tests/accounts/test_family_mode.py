"""Family mode, for a player, a group and the site."""

import re
from unittest.mock import patch

import pytest
from django.test import Client

from accounts.models import Player
from puzzles.wordfren.models import Round
from tests.puzzles.wordsearch.printing import pdfs
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.friends import befriend
from tests.support.groups import founded, joined, page_of, send_settings, texts
from tests.support.races import finish, play
from tests.support.wordfren import rig_today
from wordgames.core.graph import WordGraph
from wordgames.lexicon.models import Definition

pytestmark = pytest.mark.django_db

RUDE = "bitch"


@pytest.fixture(params=["player", "site"])
def turn_on(request, client, settings):
    def turn_on():
        if request.param == "site":
            settings.FAMILY_MODE = True
        else:
            assert client.post("/settings/family/", {"family": "on"}).status_code == 302

    return turn_on


def shows(reply):
    return bool(re.search(rf"\b{RUDE}\b", reply.text, re.IGNORECASE))


def begun(client):
    rig_today((RUDE, "", "stone"))
    return Round.objects.get(pk=client.post("/wordfren/").url.split("/")[3])


def roll(client, word):
    with next_word(word):
        client.post("/roll/")


def test_a_rude_word_is_not_accepted(client, turn_on):
    def accepted(player):
        play(player, round_ := begun(player), RUDE, "stone")
        return [outcome.word for _ms, outcome in round_.accepted()]

    assert accepted(Client()) == [RUDE, "stone"]
    turn_on()
    assert accepted(client) == ["stone"]


def test_a_rude_word_is_not_dealt(client, turn_on):
    def dealt(player):
        with patch.object(WordGraph, "nth", side_effect=[RUDE, "kayak"]):
            return player.post("/roll/", follow=True).context["hand"].roll.word

    assert dealt(Client()) == RUDE
    turn_on()
    assert dealt(client) == "kayak"


def test_a_rude_word_is_not_defined_scored_suggested_or_solved(client, turn_on):
    paths = [f"/words/{RUDE}/", f"/api/definition?word={RUDE}", f"/roll/score/?word={RUDE}"]
    form = {"grid": "bitchq\nqqqqqq\nstoneq\nqqqqqq\nqqqqqq"}
    assert [client.get(path).status_code for path in paths] == [200] * 3
    turn_on()
    assert 200 not in [client.get(path).status_code for path in paths]
    for path in ("/words/bitcj/", "/words/?word=bitcj", "/words/pitch/", "/roll/score/?word=pitch"):
        assert not shows(client.get(path, follow=True)), path
    solved = client.post("/wordsearch/solve/", form, follow=True)
    assert "STONE" in solved.text.upper() and not shows(solved)


def test_what_was_played_before_is_no_longer_shown(client, turn_on):
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    group, _owner = founded(client=client_of(pat, client))
    for player in (joined(group, client=client_of(sam)).client, client):
        play(player, round_ := begun(player), RUDE)
        finish(player, round_)
        roll(player, RUDE)
    here = f"/wordfren/rounds/{round_.pk}/"
    paths = [here, f"{here}review/", "/", "/roll/", "/cards/", "/stats/", "/friends"]
    paths += ["/leaderboard?game=roll", "/leaderboard?game=roll&view=friends", "/words/mine/"]
    paths += [f"/groups/{group.pk}/", f"/leaderboard?game=roll&group={group.pk}", "/wordfren/"]
    paths += ["/roll/history/", "/roll/history/?order=best"]
    assert shows(client.get(here)) and shows(client.get("/roll/"))
    turn_on()
    replies = {path: client.get(path, follow=True) for path in paths}
    assert [path for path, reply in replies.items() if reply.status_code != 200] == []
    assert [path for path, reply in replies.items() if shows(reply)] == []


def test_another_players_word_search_does_not_show_it(client, turn_on):
    form = {"words": f"otter, badger, weasel, stoat, {RUDE}", "nonce": "n"}
    token = Client().post("/wordsearch/make/", form).url.split("/")[3]
    path = f"/wordsearch/made/{token}/"

    def shown():
        pdf = client.get("/wordsearch/print/pdf/", {"puzzle": f"made/{token}"}).getvalue()
        return shows(client.get(path, follow=True)), RUDE in pdfs.text(pdfs.pages(pdf)[0]).lower()

    assert shown() == (True, True)
    turn_on()
    assert shown() == (False, False)


def test_a_card_has_no_mature_sense_example_or_synonym(client, turn_on):
    Definition.objects.filter(word="crane").update(
        text="a lifting machine",
        example="They had sexual intercourse.",
        synonyms="hoist, orgasm",
        further="verb | to have sexual intercourse\nnoun | a tall bird",
    )
    paths = ("/words/crane/", "/api/definition?word=crane")
    assert all("intercourse" in client.get(path).text for path in paths)
    turn_on()
    for text in (client.get(path).text for path in paths):
        assert "a tall bird" in text and not re.search("intercourse|orgasm", text)


def test_a_groups_mode_covers_its_pages_and_their_cards_and_no_more():
    group, pat = founded()
    sam = joined(group)
    roll(pat.client, RUDE), roll(sam.client, "crane")
    assert shows(page_of(pat)) and not shows(page_of(sam))
    send_settings(pat, family_mode="on")
    assert not shows(page_of(pat)) and "/words/crane/?family" in page_of(pat).text
    assert not shows(pat.client.get(f"/leaderboard?game=roll&group={group.pk}"))
    assert pat.client.get(f"/words/{RUDE}/?family").status_code == 404
    assert shows(pat.client.get("/roll/"))


def test_the_choice_is_one_players_and_follows_them_into_an_account(client):
    assert client.post("/settings/family/", {"family": "maybe"}).status_code == 400
    assert not Player.objects.exists()
    client.post("/settings/family/", {"family": "on"})
    client_of(pat := account("Pat"), client)
    assert client_of(pat).get(f"/words/{RUDE}/").status_code == 404
    assert Client().get(f"/words/{RUDE}/").status_code == 200
    client.post("/settings/family/", {"family": "off"})
    assert client.get(f"/words/{RUDE}/").status_code == 200


def test_a_player_cannot_turn_off_the_sites_mode(client, settings):
    settings.FAMILY_MODE = True
    reply = client.post("/settings/family/", {"family": "off"}, follow=True)
    assert client.get(f"/words/{RUDE}/").status_code == 404
    assert "Family mode is off." not in texts(reply, "body")[0]
