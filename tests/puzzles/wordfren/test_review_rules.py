from dataclasses import replace

import pytest

from puzzles.wordfren.engine import scoring
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.replay import Step, replay
from puzzles.wordfren.engine.review import Split, review, split
from puzzles.wordfren.engine.score_histogram import spread
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from tests.support.wordfren import EXAMPLE, across, opening, small_vocabulary
from wordgames.core.vocabulary import Tier

ROWS = ("cat", "", "stones", "", "zyzzyva", "", "dastard")


def reviewed(vocabulary, blocked=frozenset()):
    referee, state = opening(ROWS, vocabulary)
    return review(state, list(replay(referee, [(0, across(0, 0, 3))])), vocabulary, blocked)


def example_steps():
    referee, _ = opening(EXAMPLE, small_vocabulary(["stone", "note", "tea"]))
    return list(replay(referee, [(0, across(0, 0, 5)), (2000, across(7, 0, 4))]))


def test_the_rules_example_splits_into_words_combos_and_cascades():
    assert split(example_steps()) == Split(words=410, combos=80, cascades=230, bonus=0)


@pytest.mark.parametrize(("points", "parts"), [(970, (160, 80, 230, 500)), (300, (160, 80, 60, 0))])
def test_a_bonus_is_its_own_part_and_a_capped_move_still_adds_up(points, parts):
    step = example_steps()[1]
    assert split([step._replace(outcome=replace(step.outcome, bonus=500, points=points))]) == parts


def test_an_obscure_best_comes_with_the_best_familiar_word():
    found = reviewed(small_vocabulary(["cat", "stone", "stones"], zyzzyva=Tier.LEGENDARY))
    ((best, familiar),) = found.advice
    assert (best.word, best.points, best.cells[0]) == ("zyzzyva", 650, (4, 0))
    assert (familiar.word, familiar.points) == ("stones", 360)
    assert [missed.word for missed in found.longest] == ["zyzzyva", "stones", "stone"]


def test_no_rude_or_blocked_word_is_named():
    vocabulary = small_vocabulary(["cat", "stone", "stones"], rude=["dastard"])
    found = reviewed(vocabulary, blocked={"stones"})
    assert (found.advice[0].best.word, found.advice[0].familiar) == ("stone", None)
    assert [missed.word for missed in found.longest + found.rarest] == ["stone"]


def test_a_tie_is_no_better():
    found = reviewed(small_vocabulary(["cat", "ton"]))
    assert found.advice == [(None, None)]


@pytest.mark.parametrize("seed", range(3))
def test_the_best_word_earns_what_is_said_and_none_earns_more(vocabulary, seed):
    referee = Referee(generate(str(seed), vocabulary), vocabulary)
    state = first = State.opening(referee.puzzle)
    steps = []
    for ms in (0, 1000, 2000, 9000, 9500):
        word = min(vocabulary.common & solve(state.board.letters, vocabulary.accepted).keys())
        after, outcome = referee.play_word(state, word, ms)
        steps.append(Step(ms, state, outcome, after))
        state = after
    found = review(first, steps, vocabulary, frozenset())
    for step, (best, _) in zip(steps, found.advice, strict=True):
        earned = referee.play(step.before, best.cells, step.ms)[1].clears[0]
        assert (earned.word, earned.points) == (best.word, best.points)
        assert best.points == max(
            scoring.word_points(word, Tier(tier), earned.combo, step.before.cleared.count(word))
            for word, tier in solve(step.before.board.letters, vocabulary.accepted).items()
            if word not in vocabulary.rude
        )
    assert sum(split(steps)) == state.total
    assert len(found.rarest) == 5
    for missed in found.longest + found.rarest:
        assert missed.word not in state.cleared
        assert steps[missed.move - 1].before.board.first_path(missed.word)


def test_an_outlier_shares_the_last_bar():
    found = spread({1000: 60, 5000: 39, 900_000: 1}, 2500)
    assert (found.width, found.own, found.percent, found.median) == (500, 5, 60, 1000)
    assert found.counts == [0, 0, 60, 0, 0, 1, 0, 0, 0, 0, 39, 1]


def test_an_equal_score_is_not_beaten_and_no_scores_make_no_chart():
    assert spread({250: 1}, 255).beaten == 0
    assert spread({}, 250) is None
