"""A stored board's version picks its rules, whichever version new boards get."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.falling import clear_and_refill
from puzzles.wordfren.engine.rules import RULES, Rules
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from tests.support.wordfren import rig_today
from wordgames.core.chance import Weights
from wordgames.models import RulesStart
from wordgames.web.days import today

pytestmark = pytest.mark.django_db
ROWS = ("stone", "", "", "garden", "", "", "", "note")
WORDS = ("stone", "jazz", "garden", "note")  # JAZZ has no path.
# By version: the letter that refills, and each word's combo level.
EXPECTED = {1: ("v", [1, 2, 3]), 99: ("w", [1, 1, 2])}


def refill_with_w(board, cleared, next_id, weights, chance, lists):
    return clear_and_refill(board, cleared, next_id, Weights({"w": 1}), chance, lists)


@pytest.fixture(autouse=True)
def newer_rules(db, monkeypatch, time_machine):
    """Rules 99 refill with W, and a miss ends the combo. New boards get them."""
    time_machine.move_to(datetime(2026, 12, 31, 12, tzinfo=UTC), tick=False)
    monkeypatch.setitem(RULES, 99, Rules(refill_with_w, lambda state, ms: replace(state, level=0)))
    RulesStart.objects.create(version=99, first_day=today())


@pytest.fixture(params=EXPECTED)
def version(request):
    rig_today(ROWS)
    WordFrenPuzzle.objects.update(rules_version=request.param)
    return request.param


def play(client, start, words, **form):
    page = client.post(start, form)["Location"]
    round_ = Round.objects.get(pk=page.split("/")[3])
    for number, word in enumerate(words, round_.next_number):
        client.post(f"{page}move/", {"number": number, "word": word})
    return Round.objects.get(pk=round_.pk)


def assert_follows(round_, version):
    letter, combos = EXPECTED[version]
    assert set(round_.state["board"]["letters"][:4]) == {letter}
    assert [outcome.clears[0].combo for _, outcome in round_.accepted()] == combos
    assert rounds.steps_of(round_)[-1].after.to_json() == {
        name: tuple(value) if name == "cleared" else value for name, value in round_.state.items()
    } | {"board": {**round_.state["board"], "ids": tuple(round_.state["board"]["ids"])}}


def test_a_new_board_gets_the_newest_rules():
    assert publishing.daily(today(), Mode.UNTIMED).rules_version == 99


def test_moves_reviews_and_replays_follow_the_board(client, version, time_machine):
    round_ = play(client, "/wordfren/", WORDS)
    assert_follows(round_, version)
    time_machine.shift(100)
    for path in (f"rounds/{round_.pk}/review/", f"replays/{round_.result_id}/"):
        page = BeautifulSoup(client.get(f"/wordfren/{path}").content, "html.parser")
        assert ("w" in {tile.text for tile in page.select(".tile")}) == (version == 99)
        assert f"{round_.state['total']:,}" in page.text


@pytest.mark.parametrize(("move", "rest"), [(2, WORDS[2:]), (3, WORDS[3:])])
def test_a_branch_follows_the_board(client, version, time_machine, move, rest):
    original = play(client, "/wordfren/", WORDS)
    time_machine.shift(100)
    branch = play(client, f"/wordfren/rounds/{original.pk}/branch/", rest, move=move)
    assert_follows(branch, version)
    assert branch.state == original.state


def test_a_race_is_run_by_the_rules_of_its_ghost(client, version, time_machine):
    ghost = play(client, "/wordfren/", WORDS)
    time_machine.shift(100)
    race = play(Client(), f"/wordfren/race/{ghost.pk}/", WORDS)
    assert_follows(race, version)
    assert (race.ghost, race.state) == (ghost, ghost.state)
