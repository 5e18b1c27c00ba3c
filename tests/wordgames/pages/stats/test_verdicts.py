"""The verdict that opens each game's result."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import crowds, games
from accounts.models import Player, Result
from accounts.summaries import Offer, Standing
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.score_histogram import simulated_scores
from puzzles.wordfren.engine.top_words import top_words
from puzzles.wordfren.models import Round
from puzzles.wordsearch.engine.simulated_solvers import SOLVERS, simulated_seconds
from puzzles.wordsearch.models import Solve
from rolls.engine.near_words import hidden_in, one_letter_away
from tests.puzzles.wordsearch.playing import BIRDS, Tab, soup, texts
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.stats import played
from tests.support.wordfren import letters_of, rig_today, small_vocabulary, wind_clock
from wordgames.core.spread import place
from wordgames.lexicon.models import BlockedWord
from wordgames.pages.stats.verdicts import sentence_for
from wordgames.web.days import today

pytestmark = pytest.mark.django_db
ROWS = ("stone", "", "", "", "", "", "", "garden")


def others(game, scores, **fields):
    values = {"game": game, "day": today(), "listed": True, "finished_at": timezone.now()} | fields
    return [
        Result.objects.create(player=Player.objects.create(), score=n, **values) for n in scores
    ]


def play_stone(client, rows=ROWS):
    """Finishes today's round with 250 points, and returns its address."""
    rig_today(rows)
    address = client.post("/wordfren/").url
    client.post(f"{address}move/", {"number": 1, "ms": 0, "word": "stone"})
    wind_clock(100)
    return address


def roll(client, word):
    with next_word(word):
        client.post("/roll/")
    return soup(client.get("/roll/"))


def said(page, selector="#how-good"):
    return " ".join(texts(page, selector))


def test_a_round_meets_simulated_players_until_there_are_twenty_others(client):
    address = play_stone(client)
    others("wordfren", [100] * 15 + [900] * 4)
    others("wordfren", [0], finished_at=timezone.now() + timedelta(seconds=60))
    others("wordfren", [0], hidden=True)
    page = soup(client.get(address))
    assert said(page) == "A tough one: most simulated players did better."
    assert said(page, ".crowd h2") == "Among 200 simulated players"
    others("wordfren", [900])
    page = soup(client.get(address))
    assert said(page) == "Very good: ahead of 75% of today’s 20 other players."
    assert sum(map(int, texts(page, ".histogram td"))) == 21
    assert "200 to 299 (you)" in texts(page, ".histogram th")


def test_a_round_teaches_the_best_word_that_it_missed(client):
    page = soup(client.get(play_stone(client)))
    assert said(page, ".to-learn dfn") == "garden"
    assert "360 points" in said(page, ".to-learn")
    assert said(page, ".to-learn p[lang=en]")


def test_a_word_that_was_made_is_not_called_missed(client):
    page = soup(client.get(play_stone(client, ["stone"])))
    assert said(page, ".to-learn dfn") not in ("", "stone")


def test_a_word_blocked_since_is_not_taught(client):
    address = play_stone(client)
    BlockedWord.objects.create(text="garden")
    assert "garden" not in said(soup(client.get(address)), ".to-learn")


def test_no_top_word_is_arcane_rude_or_grim():
    lists = small_vocabulary(["stone", "garden", "den", "tone"], rude=["ton"], one=5)
    lists = replace(lists, grim=frozenset(["garden"]))
    assert top_words(letters_of(ROWS), lists) == [("stone", 250), ("tone", 160), ("den", 90)]


@pytest.mark.parametrize("word", ["murder", "murdered", "bitch", "coffle", "qzqzq"])
def test_whatever_a_game_offers_only_a_fit_and_defined_word_is_taught(client, monkeypatch, word):
    offers = [Offer(word, "Learn"), Offer("wren", "Learn")]
    monkeypatch.setattr(type(games.get("roll")), "words_to_learn", lambda *_: offers)
    assert said(roll(client, "coffee"), ".to-learn dfn") == "wren"


@pytest.mark.parametrize(("mode", "has_crowd"), [("practice", True), ("world", False)])
def test_a_world_board_has_no_crowd(client, mode, has_crowd):
    play_stone(client)
    first = Round.objects.get()
    fields = publishing.fields_of(first.rules, "A board", first.puzzle.edition_id)
    round_ = rounds.start(first.result.player, publishing.stored(mode, "a/1", lambda: fields))
    assert bool(games.get("wordfren").standing(round_.result, None)) is has_crowd


def test_a_branch_has_no_crowd(client):
    client.post(f"{play_stone(client)}branch/", {"move": 1})
    branch = Round.objects.exclude(schedule=[]).get()
    assert games.get("wordfren").standing(branch.result, None) is None


def test_the_simulated_crowd_follows_par():
    board = publishing.daily(today()).to_engine()
    low, high = (simulated_scores(replace(board, par=par)) for par in (1000, 2000))
    assert high == Counter({2 * points: count for points, count in low.items()})
    assert min(low) < 1000 < max(low)


def test_a_search_is_compared_on_its_own_grid_and_hints_cost_time(client):
    tab = Tab(client, "/wordsearch/")
    page = tab.solve(ms=20_000)
    assert said(page) == "Outstanding: ahead of 100% of simulated players."
    times = [(10, 0)] * 5 + [(20, 0)] * 3 + [(10, 1)] * 2 + [(90, 0)] * (crowds.FEWEST - 10)
    for seconds, hints in times:
        [one] = others("wordsearch", [0], facts={"seconds": seconds, "hints": hints})
        Solve.objects.create(result=one, search=tab.search, moved_at=timezone.now())
    page = soup(client.get("/wordsearch/"))
    assert said(page) == "Well played: ahead of 60% of today’s 20 other players."
    assert "simulated" in said(Tab(client, "/wordsearch/?difficulty=hard").solve())


@pytest.mark.parametrize("prefix", ["", "/es"])
def test_a_search_teaches_an_english_word_of_its_list(client, prefix):
    tab = Tab(client, prefix + BIRDS)
    link = tab.solve().select_one(".to-learn a")
    english = tab.search.clues.values() if prefix else tab.words
    assert link.text in {word.lower() for word in english}
    assert link["href"].endswith("?theme=animals/birds")


def test_simulated_solvers_are_steady_and_slower_with_more_directions(client):
    puzzle = Tab(client).search.puzzle
    few, many = (simulated_seconds(puzzle, directions) for directions in (2, 8))
    assert (few, few.total()) == (simulated_seconds(puzzle, 2), SOLVERS)
    assert 60 < place(few, 0, [1]).median < place(many, 0, [1]).median < 600


def test_a_roll_meets_the_dictionary_and_then_the_days_players(client):
    page = roll(client, "coffee")
    own = Result.objects.get()
    assert f"ahead of {int(own.facts['beats'])}% of simulated players" in said(page)
    assert (len(page.select(".place svg")), page.select(".histogram")) == (1, [])
    others("roll", [5] * 19 + [10**25])
    page = soup(client.get("/roll/"))
    assert said(page) == "What luck: ahead of 95% of today’s 20 other players."
    assert sum(map(int, texts(page, ".histogram td"))) == 21


def test_a_roll_teaches_a_neighbour_unless_it_is_withdrawn(client):
    assert said(roll(client, "coffee"), ".to-learn dfn") == "toffee"
    BlockedWord.objects.create(text="coffee")
    assert not soup(client.get("/roll/")).select(".to-learn")


def test_a_word_that_is_only_looked_up_has_no_verdict(client):
    assert not soup(client.get("/roll/score/?word=coffee")).select(".how-good, .to-learn")


def test_near_words_are_not_mere_forms():
    graph = small_vocabulary(["cart", "carts", "parts", "cats", "art", "carte"]).enable
    assert one_letter_away("carts", graph) == ["parts", "cats"]
    assert hidden_in("carts", graph) == ["art"]


@pytest.mark.parametrize(
    ("earlier", "trend"),
    [
        ([], "This is your mark to beat."),
        ([100], "Better than last time’s 100."),
        ([250], "Last time: 250."),
        ([100, 200], "Better than all of your last 2. Your usual is 100."),
        ([100, 300, 900], "Better than 1 of your last 3. Your usual is 300."),
        ([900] * 10 + [10], "Your usual is 900, over your last 10."),
    ],
)
def test_the_trend(earlier, trend):
    user = account("Ada")
    for ago, points in enumerate(earlier, 1):
        played(user, "wordfren", ago, points=points)
    client = client_of(user)
    assert said(soup(client.get(play_stone(client))), ".own-trend") == trend


def test_a_times_trend_keeps_to_its_level_and_lower_is_better():
    user = account("Ada")
    tab = Tab(client_of(user), "/wordsearch/?difficulty=hard")
    played(user, "wordsearch", 1, difficulty="hard", seconds=95)
    played(user, "wordsearch", 2, difficulty="easy", seconds=5)
    assert said(tab.solve(ms=20_000), ".own-trend") == "Better than last time’s 1:35."


def test_a_past_days_players_are_not_called_todays():
    sentence = sentence_for(games.get("wordfren"), Standing(10, 1200, False), is_todays=False)
    assert sentence == "Not bad: ahead of 10% of 1,200 other players."


def test_a_results_queries_do_not_grow_with_play(django_assert_num_queries):
    user = account("Ada")
    played(user, "roll", 1)
    client = client_of(user)
    roll(client, "coffee")
    with CaptureQueriesContext(connection) as few:
        client.get("/roll/")
    count = len(few)
    for game in "wordfren", "wordsearch", "roll":
        played(user, game, *range(2, 30))
    others("roll", range(1, 50))
    with django_assert_num_queries(count):
        client.get("/roll/")
