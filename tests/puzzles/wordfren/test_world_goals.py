"""The worlds' goals and twists."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from puzzles.wordfren import worlds
from puzzles.wordfren.engine import goals, world_boards
from puzzles.wordfren.engine.goals import Goal
from puzzles.wordfren.engine.outcome import Refusal
from puzzles.wordfren.engine.twists import TWISTS
from puzzles.wordfren.engine.worlds import NUMBERS
from puzzles.wordfren.models import Round, WordFrenPuzzle
from tests.support.races import play
from tests.support.wordfren import EXAMPLE, letters_of, opening, small_vocabulary, wind_clock
from wordgames.core.days import ONE_DAY
from wordgames.models import RulesStart
from wordgames.web.days import today


def second_word(rows, word, ms, **changes):
    referee, state = opening(rows, small_vocabulary(["stone", "note", "tea", "ton", "garden"]))
    referee = replace(referee, puzzle=replace(referee.puzzle, rules_version=2, **changes))
    return referee.play_word(referee.play_word(state, "stone", 0)[0], word, ms)[1]


def test_each_twist_changes_its_one_rule():
    rows = ("stone", "", "ton", "garden")
    slow = [second_word(rows, "garden", 5000, twist=one).points for one in ("", "drift")]
    assert slow == [360, 540]
    assert second_word(rows, "garden", 9000, twist="gold", golden="d").points == 1080
    assert second_word(rows, "ton", 9000, twist="gold", golden="d").points == 90
    assert second_word(rows, "ton", 9000, twist="long").refusal is Refusal.NOT_LONG
    cascades = [second_word(EXAMPLE, "note", 9000, twist=one).clears[1] for one in ("", "chain")]
    assert [clear.points for clear in cascades] == [185, 435]


def test_every_world_has_every_goal_rising_stars_and_hunts_that_can_be_won(vocabulary):
    twists = set()
    for world in vocabulary.worlds.values():
        plans = [world_boards.plan_of(world, number) for number in NUMBERS]
        assert {plan.goal for plan in plans} == set(Goal)
        assert all(0 < plan.stars[0] < plan.stars[1] < plan.stars[2] for plan in plans)
        twists |= {plan.twist for plan in plans}
        for number in (n for n in NUMBERS if plans[n - 1].goal == Goal.WORDS):
            board = world_boards.make_board(world, number, 2, vocabulary)
            assert len(set(world_boards.winning_order(board, vocabulary)) & set(world.words)) == 4
    assert twists == set(TWISTS)


def begin(client, number):
    return Round.objects.get(pk=client.post(f"/wordfren/worlds/meadow/{number}/").url.split("/")[3])


def stars_at(round_, number):
    return worlds.journey(round_.result.player)["meadow"].stops[number - 1].stars


@pytest.mark.django_db
def test_a_hunt_lists_its_words_and_ends_with_three_stars_when_all_are_found(client, vocabulary):
    assert "Word hunt" in client.get("/wordfren/worlds/meadow/2/").text
    round_ = begin(client, 2)
    order = world_boards.winning_order(round_.rules, vocabulary)
    page = BeautifulSoup(client.get("/wordfren/worlds/meadow/2/").text, "html.parser")
    assert [item["data-word"] for item in page.select(".ww-hunted li")] == sorted(order)
    play(client, round_, *order)
    assert Round.objects.get().result.finished
    assert stars_at(round_, 2) == 3


def test_a_hunt_is_over_once_no_word_of_it_can_be_traced():
    referee, state = opening(("stone",), small_vocabulary(["stone"]))
    hunt = replace(referee.puzzle, goal="words", planted=[("stone", ()), ("jazz", ())])
    after = referee.play_word(state, "stone", 0)[0]
    assert [goals.is_over(hunt, one) for one in (state, after)] == [False, True]


@pytest.mark.django_db
def test_gems_are_named_and_give_the_stars_whatever_the_points(client):
    round_ = begin(client, 3)
    page = client.get("/wordfren/worlds/meadow/3/").text
    assert page.count(", gem") == round_.puzzle.stars[-1] == 12
    WordFrenPuzzle.objects.update(marked=[0, 1, 2, 3, 40], weights={"v": 1}, stars=[4, 9, 12])
    board = round_.state["board"] | {"letters": letters_of(["stone"])}
    Round.objects.update(state=round_.state | {"board": board})
    WordFrenPuzzle.objects.update(letters=board["letters"])
    play(client, round_, "stone")
    wind_clock(100)
    assert stars_at(round_, 3) == 1
    assert "5 more gems" in client.get(f"/wordfren/rounds/{round_.pk}/").text


@pytest.mark.django_db
def test_a_place_keeps_the_stars_of_its_old_board(client):
    RulesStart.objects.update(first_day=today() + ONE_DAY)
    old = begin(client, 2)
    old.result.facts["points"] = old.puzzle.stars[1]
    old.result.save()
    wind_clock(100)
    RulesStart.objects.update(first_day=today())
    new = begin(client, 2)
    assert (old.puzzle.goal, new.puzzle.goal, stars_at(new, 2)) == ("score", "words", 2)
