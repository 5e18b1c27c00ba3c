import pytest
from django.test import Client

from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.rolls.dealt import next_word
from tests.support.wordfren import rig_today
from wordgames.core.chance import Chance
from wordgames.core.quiz import Sense, set_quiz
from wordgames.lexicon.models import BlockedWord
from wordgames.web.dictionary import dictionary_now

pytestmark = pytest.mark.django_db


def mine(client, query=""):
    return texts(soup(client.get(f"/my-words/{query}")), ".word-list a.word")


def test_my_words_come_from_all_three_games_and_leave_out_the_refused_and_blocked(client):
    rig_today(("true", "", "", "", "", "", "", "null"))
    address = client.post("/wordfren/").url
    for number, word in enumerate(["vvv", "true", "null"], 1):
        client.post(f"{address}move/", {"number": number, "word": word})
    tab = Tab(client)
    tab.find(tab.words[0])
    with next_word("zymurgy"):
        client.post("/roll/")
    assert mine(client) == ["zymurgy", tab.words[0], "null", "true"]
    assert mine(client, "?order=az&page=x") == sorted(mine(client))
    BlockedWord.objects.create(text="zymurgy")
    assert (len(mine(client)), mine(Client())) == (3, [])


def test_the_quiz_asks_my_words_and_the_server_marks_them(client):
    tab = Tab(client)
    tab.solve()
    page, asked = soup(client.get("/my-words/quiz/")), []
    for wants_right in (True, False, True, True, False):
        asked.append(word := texts(page, "h1")[0].split()[-1])
        right = texts(page, "button.choice").index(dictionary_now().card(word).meaning)
        form = {"quiz": page.select_one("[name=quiz]")["value"]}
        page = soup(
            client.post(
                "/my-words/quiz/", form | {"choice": right ^ (not wants_right)}, follow=True
            )
        )
        assert bool(page.select(".choice.wrong")) != wants_right
        page = soup(
            client.post(
                "/my-words/quiz/", {"quiz": page.select_one("[name=quiz]")["value"]}, follow=True
            )
        )
    assert texts(page, "h1") == ["3 of 5"]
    assert len(set(asked) & set(tab.words)) >= 4  # The other is a word of the day.
    assert client.post("/my-words/quiz/", form | {"choice": 4}).status_code == 400
    assert client.post("/my-words/quiz/", {"quiz": "x" + form["quiz"]}).status_code == 400


def test_a_newcomer_gets_a_quiz_and_a_reload_goes_on_with_it(client):
    page = soup(client.get("/my-words/quiz/"))
    form = {"quiz": page.select_one("[name=quiz]")["value"], "choice": 0}
    answered = client.post("/my-words/quiz/", form, headers={"HX-Request": "true"})
    reloaded = soup(client.get(answered["HX-Replace-Url"]))
    assert reloaded.select_one(".quiz .tiles")["aria-label"] == "Question 2 of 5"
    assert len(reloaded.select(".tile.right, .tile.wrong")) == 1


def test_no_decoy_means_the_same_as_the_answer():
    senses = {word: Sense("noun", word * 2, frozenset()) for word in ("cat", "dog", "elk", "fox")}
    senses |= {
        "sofa": Sense("noun", "a seat", frozenset({"couch"})),
        "couch": Sense("noun", "a long seat", frozenset()),
        "bench": Sense("noun", "a seat", frozenset()),
    }
    (question,) = set_quiz(["sofa"], ["couch", "bench", "cat", "dog", "elk"], senses, Chance(1))
    assert sorted(question.choices) == ["cat", "dog", "elk", "sofa"]
