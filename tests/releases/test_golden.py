"""Each version of the rules plays its rounds, and makes its grids, as it did when released.

The files in golden/ were written by that release, with the first edition of 1.0.0's kept site.
"""

import json
from pathlib import Path

import pytest

from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.replay import replay
from puzzles.wordfren.engine.review import review
from puzzles.wordfren.engine.rules import RULES as WORDFREN_RULES
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.rules import RULES as WORDSEARCH_RULES
from tests.releases.opening import FIRST, running_as
from tests.support.sites import Site
from wordgames.lexicon import editions


def golden(kind):
    paths = sorted(Path(__file__).with_name("golden").glob(f"{kind}-*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def lists(tmp_path_factory, django_db_blocker):
    site = Site(tmp_path_factory.mktemp("golden"))
    FIRST.unpack(site.home)
    with django_db_blocker.unblock(), running_as(site):
        return editions.vocabulary(1)


def test_every_version_of_the_rules_has_golden_games():
    assert {one["puzzle"]["rules_version"] for one in golden("rounds")} == set(WORDFREN_RULES)
    assert {one["rules_version"] for one in golden("grids")} == set(WORDSEARCH_RULES)


@pytest.mark.parametrize("kept", golden("rounds"))
def test_a_round_is_judged_replayed_and_reviewed_as_it_was(lists, kept):
    puzzle = WordFrenPuzzle(**kept["puzzle"]).to_engine()
    referee, state, paths = Referee(puzzle, lists), State.opening(puzzle), []
    for ms, word, *expected in kept["moves"]:
        state, outcome = referee.play_word(state, word, ms)
        cleared = [clear.word for clear in outcome.clears]
        now = [outcome.refusal, cleared, outcome.so_close, state.total, state.board.letters]
        assert now == expected
        if cleared or outcome.refusal == "no-path":
            paths.append((ms, outcome.clears[0].cells if cleared else None))

    steps = list(replay(referee, paths))
    assert (steps[-1].after.board, steps[-1].after.total) == (state.board, state.total)
    advice = review(State.opening(puzzle), steps, lists, set()).advice
    assert [one.best and [one.best.word, one.best.points] for one in advice] == kept["best"]


@pytest.mark.parametrize("kept", golden("grids"))
def test_a_grid_is_made_as_it_was(lists, kept):
    rules = WORDSEARCH_RULES[kept["rules_version"]]
    if "recipe" in kept:
        made = rules.from_recipe(Recipe.from_json(kept["recipe"]), "golden", lists.unwanted)
    else:
        theme, level = lists.themes[kept["theme"]], Difficulty(kept["difficulty"])
        language = kept["language"]
        made = rules.from_theme(theme, kept["picks"], "golden", level, language, lists.unwanted)
    assert list(made.rows) == kept["grid"]
