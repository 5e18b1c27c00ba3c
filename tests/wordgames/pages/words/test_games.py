"""The vocabulary games, played with no JavaScript unless a test says so."""

from dataclasses import replace

import pytest
import time_machine
from django.core import signing
from django.utils import timezone

from accounts import missed_words
from accounts.models import MissedWord, Player
from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.support.spanish import english_in
from wordgames.core import word_guess
from wordgames.core.chance import Chance
from wordgames.core.days import ONE_DAY
from wordgames.core.giveaways import gives_away
from wordgames.core.origin_quiz import set_origin_quiz, source_of
from wordgames.core.quiz import Question
from wordgames.lexicon.models import BlockedWord, Definition, FeaturedWord
from wordgames.pages.words.games import GAMES, GUESS_THE_ORIGIN, GUESS_THE_WORD, QUIZ
from wordgames.pages.words.sitting import Sitting
from wordgames.pages.words.word_pool import fair_cards
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now

pytestmark = pytest.mark.django_db

PATHS = {
    QUIZ: "/my-words/quiz/",
    GUESS_THE_WORD: "/vocabulary-games/word/",
    GUESS_THE_ORIGIN: "/vocabulary-games/origin/",
}
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.route)


class Go:
    def __init__(self, client, game, prefix="", **query):
        self.client, self.game, self.path = client, game, prefix + PATHS[game]
        self.page = soup(client.get(self.path, query))

    @property
    def token(self):
        return self.page.select_one("[name=quiz]")["value"]

    @property
    def sitting(self):
        return Sitting.unsigned(self.token, self.game.route)

    @property
    def words(self):
        return [question.word for question in self.sitting.questions]

    def post(self, **fields):
        reply = self.client.post(self.path, {"quiz": self.token} | fields, follow=True)
        self.address, self.page = reply.redirect_chain[0][0], soup(reply)

    def answer(self, right=True):
        word, choices = self.sitting.question
        if choices:
            place = choices.index(self.game.solution(dictionary_now().card(word)))
            self.post(choice=place ^ (not right))
        else:
            for guess in [word] if right else ["zz", "zzz", "zzzz"]:
                self.post(guess=guess)


@each_game
def test_a_newcomer_plays_it_through_in_spanish_and_each_step_survives_a_reload(client, game):
    go = Go(client, game, "/es")
    assert set(go.words) & set(FeaturedWord.objects.values_list("word", flat=True))
    for right in (True, False, True, True, False):
        assert english_in(str(go.page)) == []
        go.answer(right)
        assert bool(go.page.select(".tile.fresh.wrong")) != right
        assert texts(soup(client.get(go.address)), "#quiz") == texts(go.page, "#quiz")
        assert english_in(str(go.page)) == []
        go.post()
    assert texts(go.page, "h1") == ["3 de 5"] and english_in(str(go.page)) == []
    assert MissedWord.objects.count() == (2 if game is QUIZ else 0)


@each_game
def test_it_asks_the_players_finds_and_a_deal_is_the_same_after_a_reload(client, game):
    tab = Tab(client, "/wordsearch/animals/birds/")
    tab.solve()
    words = Go(client, game, deal="a").words
    assert set(words) & set(tab.words)
    assert words == Go(client, game, deal="a").words != Go(client, game, deal="b").words


@each_game
def test_a_word_blocked_in_mid_game_is_not_shown(client, game):
    go = Go(client, game)
    BlockedWord.objects.create(text=go.words[-1])
    assert client.get(go.path, {"quiz": go.token}).status_code == 400


def test_looking_and_right_answers_store_no_player(client):
    client.get("/vocabulary-games/")
    Go(client, QUIZ).answer()
    assert not Player.objects.exists()


def test_a_missed_word_rests_then_comes_first_and_a_double_tap_counts_once(client):
    go = Go(client, QUIZ, deal="a")
    word = go.words[0]
    go.answer(right=False)
    assert texts(go.page, ".comes-back") == ["This word comes back tomorrow."]
    assert word not in Go(client, QUIZ, deal="a").words
    with time_machine.travel(timezone.now() + ONE_DAY):
        assert "1 word is back today" in client.get("/vocabulary-games/").text
        go = Go(client, QUIZ)
        assert go.words[0] == word and "Back for another go" in go.page.text
        asking = go.page
        for _ in "12":
            go.page = asking
            go.answer()
            assert texts(go.page, ".comes-back") == ["This word comes back in 3 days."]
        page = soup(client.get("/es/vocabulary-games/"))
        assert texts(page, ".coming .muted") == ["en 3 días"] and english_in(str(page)) == []


def test_a_missed_word_that_is_blocked_is_neither_listed_nor_asked(client):
    Go(client, QUIZ).answer(right=False)
    missed_words.miss(Player.objects.get(), "wren", today() - ONE_DAY)
    BlockedWord.objects.create(text="wren")
    assert "wren" not in texts(soup(client.get("/vocabulary-games/")), ".coming a")
    assert "wren" not in Go(client, QUIZ).words


def test_a_quiz_begun_before_an_upgrade_goes_on(client):
    token = signing.dumps([Go(client, QUIZ).sitting.questions, []], salt="quiz")
    assert len(Go(client, QUIZ, quiz=token).page.select("button.choice")) == 4


def test_each_try_shows_more_and_a_repeated_or_malformed_guess_costs_none(client):
    token = Sitting([Question("harbor", []), Question("wren", [])]).signed(GUESS_THE_WORD.route)
    go = Go(client, GUESS_THE_WORD, quiz=token)
    assert texts(go.page, ".spelled .lit") == ["h"] and not go.page.select(".jumble")
    for _ in "12":
        go.post(guess="Manner ")
        assert texts(go.page, ".spelled .lit") == ["h", "a", "r"]
        assert "Two tries left" in go.page.text
    assert sorted(texts(go.page, ".jumble")[0].split()) == sorted("HARBOR")
    assert client.post(go.path, {"quiz": go.token, "guess": "a b"}).status_code == 400
    assert client.post(PATHS[QUIZ], {"quiz": go.token}).status_code == 400
    go.post(hint=1)
    assert texts(go.page, ".spelled .lit") == list("harr") and "Last try" in go.page.text
    go.post(guess="harbour")
    assert go.sitting.answers == ["harbor"]


def test_no_help_spells_the_whole_word(vocabulary):
    assert word_guess.shown_letters("wren", ["wrens"]) == ["w", "r", "e", ""]
    long_enough = [word for word in vocabulary.common if len(word) >= word_guess.SHORTEST]
    assert all(word_guess.jumbled(word) != word for word in long_enough)


def test_no_card_is_fair_that_is_rude_grim_mature_or_a_giveaway():
    dictionary = dictionary_now()
    lists = dictionary.vocabulary
    assert fair_cards(sorted(lists.unoffered), dictionary) == {}
    words = ["wren", "lark", "rook", "swan", "crow"]
    for word in words:
        Definition.objects.filter(word=word).update(text="a bird", mature=word == "lark")
    Definition.objects.filter(word="rook").update(text="a bird of torture")
    Definition.objects.filter(word="swan").update(text="a swanlike bird")
    dictionary = replace(dictionary, blocked={"crow"})
    assert list(fair_cards(words, dictionary)) == ["wren"]


@pytest.mark.parametrize(
    ("meaning", "word", "expected"),
    [
        ("not happy", "unhappy", True),
        ("covered with ice", "icy", True),
        ("when the sun goes down", "sunset", True),
        ("the act of deciding", "decision", True),
        ("one who runs", "runner", True),
        ("a small brown bird", "wren", False),
        ("a place where ships shelter", "harbor", False),
    ],
)
def test_what_gives_a_word_away(meaning, word, expected):
    assert gives_away(meaning, word) == expected


def test_no_origin_is_asked_of_a_word_whose_meaning_names_a_people(client):
    word = Go(client, GUESS_THE_ORIGIN, deal="a").words[0]
    Definition.objects.filter(word=word).update(text="a Greek food")
    assert word not in Go(client, GUESS_THE_ORIGIN, deal="a").words


def test_no_wrong_origin_is_on_the_journey_or_beside_it():
    origins = {
        "beef": ("French", "Latin", "Proto-Italic"),
        "cup": ("Latin",),
        "buzz": ("imitative",),
        "sky": ("Norse",),
    }
    for seed in range(50):
        beef, sky = set_origin_quiz(list(origins), origins, Chance(seed))
        assert {"Latin", "French", "Greek", "Italian", "Spanish"} & set(beef.choices) == {"Latin"}
        assert {"Norse", "Old English", "Dutch", "German"} & set(sky.choices) == {"Norse"}
        assert len(set(beef.choices)) == len(set(sky.choices)) == 4
    assert source_of(origins["buzz"]) is None


def test_the_games_and_the_strategy_guide_are_linked_and_in_the_sitemap(client):
    for path in ("/vocabulary-games/", "/how-to-play/wordfren/strategy/"):
        assert f"/es{path}</loc>" in client.get("/sitemap.xml").text
    assert len(soup(client.get("/")).select("a[href='/vocabulary-games/']")) == 2
    assert "/how-to-play/wordfren/strategy/" in client.get("/how-to-play/wordfren/").text
