"""Lively refills, no rude word after a fall, and what a miss costs."""

import json
from dataclasses import replace
from io import StringIO
from statistics import median

import pytest
import simulate
from django.core.management import CommandError, call_command

from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.board import lines_of
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.rules import under
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Round
from tests.support.wordfren import across, opening, rig_today, small_vocabulary, wind_clock
from wordgames.core.chance import Chance
from wordgames.core.days import ONE_DAY
from wordgames.core.vocabulary import Tier
from wordgames.models import RulesStart
from wordgames.web.days import today

ROWS = ("stone", "", "", "garden", "", "", "", "note")


def under_2(rows, lists, **changes):
    referee, state = opening(rows, lists)
    return replace(referee, puzzle=replace(under(referee.puzzle, 2), **changes)), state


def shown_boards(puzzle, lists, chance):
    """Every board of a random round, those between its cascades too."""
    boards = []

    class Watched(Referee):
        def _clear(self, state, placed, bonus):
            state, clear = super()._clear(state, placed, bonus)
            boards.append(state.board)
            return state, clear

    state, common = State.opening(puzzle), simulate.known(lists, Tier.COMMON)
    for move in range(20):
        word = chance.pick(sorted(solve(state.board.letters, common)))
        state, _ = Watched(puzzle, lists).play_word(state, word, move * 4000)
    return boards


@pytest.fixture(scope="module")
def played(vocabulary):
    plain = [generate(f"lively:{number}", vocabulary) for number in range(12)]
    return {
        version: [shown_boards(under(one, version), vocabulary, Chance(one.seed)) for one in plain]
        for version in (1, 2)
    }


def test_no_state_shows_a_blocked_or_rude_word_as_some_do_under_rules_1(played, vocabulary):
    def shown(version):
        boards = (board for boards in played[version] for board in boards)
        text = " ".join(line for board in boards for line in lines_of(board.letters))
        return {word for word in vocabulary.unwanted if word in text or word[::-1] in text}

    assert shown(1)
    assert shown(2) == set()


def test_the_board_stays_full_of_words_and_gets_no_awkward_letter(played, vocabulary):
    common = simulate.known(vocabulary, Tier.COMMON)
    old, new = ([len(solve(each[-1].letters, common)) for each in played[n]] for n in (1, 2))
    assert median(old) < 160 <= median(new)
    assert min(new) >= 60
    for board in (board for boards in played[2] for board in boards):
        tiles = dict(zip(board.ids, board.letters, strict=True))
        assert len(tiles) == 64
        assert {letter for tile, letter in tiles.items() if tile > 63}.isdisjoint("jqxz")


@pytest.mark.parametrize("rude", ["bad", "dab"])
def test_the_tile_that_fell_into_a_rude_word_is_the_one_replaced(rude):
    referee, state = under_2(("vvd", "bavvv", "vvcat"), small_vocabulary(["cat"], rude=[rude]))
    after, outcome = referee.play(state, across(2, 2, 3), 0)
    assert (outcome.word, after.board.letters[8:11]) == ("cat", "bav")
    assert (after.board.ids[8:11], after.next_id) == ((8, 9, 64), 68)


def test_the_second_miss_in_a_row_ends_the_combo_and_pauses_typing():
    referee, state = under_2(ROWS, small_vocabulary(["stone", "garden", "note"]))
    seen = []
    typed = [(0, "stone"), (100, "jazz"), (200, "garden"), (300, "jazz"), (400, "vvv")]
    for ms, word in [*typed, (500, "jazz"), (2499, "note"), (2500, "note")]:
        state, outcome = referee.play_word(state, word, ms)
        seen.append(outcome.refusal or outcome.clears[0].combo)
    miss = Refusal.NO_PATH
    assert seen == [1, miss, 2, miss, Refusal.UNKNOWN, miss, Refusal.PAUSED, 1]


def test_tracing_goes_on_in_a_pause_and_a_queued_word_is_never_a_miss():
    referee, state = under_2(ROWS, small_vocabulary(["stone", "jazz"]))
    parted = referee.play_traced(state, [0, 9, 63], "jazz", 0)
    assert parted == (state, Outcome("jazz", Refusal.MOVED))
    paused = replace(state, paused_until=2000)
    assert referee.play_traced(paused, range(5), "stone", 10)[1].points == 250


def test_with_no_clock_nothing_is_a_miss():
    referee, state = under_2(ROWS, small_vocabulary(["stone"]), round_ms=None)
    assert referee.play_word(state, "jazz", 0)[0] == state


@pytest.mark.django_db
def test_misses_are_stored_told_and_replayed_and_a_branch_is_never_paused(client, time_machine):
    def send(page, word):
        number = Round.objects.get(pk=page.split("/")[3]).next_number
        return client.post(f"{page}move/", {"number": number, "word": word}, follow=True).text

    time_machine.move_to(today() + ONE_DAY, tick=False)
    rig_today(ROWS)
    page = client.post("/wordfren/").url
    said = [send(page, word) for word in ("stone", "jazz", "jazz", "garden")]
    assert ["Combo lost" in text for text in said] == [False, False, True, False]
    assert "Typing is paused" in said[-1]
    client.post(f"{page}move/", {"number": 5, "tiles": "24,25,26,27,28,29"})
    wind_clock(100)
    round_ = Round.objects.get()
    assert rounds.steps_of(round_)[-1].after == State.from_json(round_.state)

    branch = client.post(f"{page}branch/", {"move": 2}).url
    for word in ("jazz", "jazz", "garden"):
        send(branch, word)
    assert Round.objects.get(branched_from=round_).state["total"] == round_.state["total"]


@pytest.mark.django_db
def test_the_rules_turn_on_the_sites_own_day_and_numbered_boards_get_new_names(client):
    RulesStart.objects.update(first_day=today() + ONE_DAY)
    for _ in range(2):
        for path in ("practice", "lesson", "worlds/meadow/1"):
            client.post(f"/wordfren/{path}/")
        wind_clock(100)
        boards = [publishing.daily(today() + ONE_DAY * days) for days in (-1, 0, 1)]
        RulesStart.objects.update(first_day=today())
    assert [(one.rules_version, one.par) for one in boards] == [(1, 13_000)] * 2 + [(2, 14_000)]
    made = Round.objects.order_by("result").values_list("puzzle__name", "puzzle__rules_version")
    assert list(made[:3]) == [("1", 1), ("1", 1), ("meadow/1", 1)]
    assert list(made[3:]) == [("1/2", 2), ("1/2", 2), ("meadow/1/2", 2)]


@pytest.mark.django_db
def test_the_command_takes_the_rules(tmp_path):
    def run(*args):
        call_command("wordfren", "--json", *args, stdout=(out := StringIO()))
        return json.loads(out.getvalue())

    asked = ([], ["--rules", "1"], ["--date", "2025-01-01"])
    assert [run(*args)["rules"] for args in asked] == [2, 1, 1]
    moves = tmp_path / "moves"
    moves.write_text(json.dumps({"ms": 0, "cells": run()["planted"][0]["cells"]}))
    site, one, two = (run("--moves", moves, *args) for args in ([], ["--rules=1"], ["--rules=2"]))
    assert site == two != one
    with pytest.raises(CommandError, match="'3' is not a number from 1 to 2"):
        run("--rules", "3")
