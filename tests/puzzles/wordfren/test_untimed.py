from dataclasses import replace
from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from puzzles.wordfren.engine.outcome import Refusal
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Mode, Move, Round
from puzzles.wordfren.publishing import board_from
from tests.support.untimed import rig_untimed
from tests.support.wordfren import EXAMPLE, opening, paths_on, small_vocabulary

DAY = date(2026, 3, 1)


def test_a_day_has_an_untimed_board_of_its_own(vocabulary):
    timed, untimed = (board_from(vocabulary, DAY, mode) for mode in (Mode.DAILY, Mode.UNTIMED))
    assert (untimed.round_ms, untimed.most_words) == (None, 20)
    assert untimed.letters != timed.letters
    assert untimed.seed != timed.seed


def test_twenty_words_count_however_slow_and_a_refusal_costs_none(vocabulary):
    puzzle = board_from(vocabulary, DAY, Mode.UNTIMED)
    referee, state = Referee(puzzle, vocabulary), State.opening(puzzle)
    for number in range(21):
        ms = number * 3_600_000
        assert referee.play_word(state, "qqq", ms)[0] == state
        word = min(paths_on(state.board.letters, vocabulary.common, longest=3))
        state, outcome = referee.play_word(state, word, ms)
        assert outcome.refusal == (Refusal.OVER if number == 20 else None)
    assert state.words == 20


def test_neither_quick_words_nor_cascades_make_a_combo():
    referee, state = opening(EXAMPLE, small_vocabulary(["stone", "note", "tea"]))
    referee = replace(referee, puzzle=replace(referee.puzzle, round_ms=None, most_words=20))
    state, _ = referee.play_word(state, "stone", 0)
    state, outcome = referee.play_word(state, "note", 1)
    assert [(clear.word, clear.combo, clear.points) for clear in outcome.clears] == [
        ("note", 1, 160),
        ("tea", 1, 140),
    ]
    assert (state.words, state.total) == (2, 550)


@pytest.fixture
def url(client, db):
    rig_untimed(EXAMPLE, most_words=2)
    return client.post("/wordfren/untimed/").url


def play(client, url, number, word):
    reply = client.post(
        f"{url}move/", {"number": number, "word": word}, headers={"HX-Request": "true"}
    )
    return BeautifulSoup(reply.content, "html.parser").select_one("#wf-state")


def test_the_stage_shows_words_left_and_no_clock_or_combo(client, url):
    page = BeautifulSoup(client.get(url).content, "html.parser")
    assert page.select_one(".wf-left").get_text().split() == ["2", "words", "left"]
    assert not page.select("#wf-seconds, .wf-combo, .wf-drain, [http-equiv=refresh]")


def test_each_move_has_one_summary_with_the_words_left(client, url):
    states = [play(client, url, *move) for move in enumerate(["sto", "stone", "note"], 1)]
    assert [state["data-spoken"] for state in states] == [
        "sto: Not in the dictionary. 2 words left.",
        "stone, 250. Total 250. Columns 1 to 5 changed. 1 word left.",
        "note, 160. Cascade: tea, 140. Total 550. Columns 1 to 6 changed. No words left.",
    ]
    assert [state.has_attr("data-over") for state in states] == [False, False, True]


def test_the_last_move_sent_again_is_answered_alike_and_counts_once(client, url):
    play(client, url, 1, "stone")
    first = play(client, url, 2, "note")
    ended = Round.objects.get().result.finished_at
    again = play(client, url, 2, "note")
    assert again["data-spoken"] == first["data-spoken"]
    assert again.has_attr("data-over")
    result = Round.objects.get().result
    assert (result.game, result.facts["points"], result.finished_at) == ("untimed", 550, ended)
    assert Move.objects.count() == 2
    assert "550" in client.get(url).text


def test_an_ended_round_keeps_its_points_and_takes_no_more_words(client, url):
    play(client, url, 1, "stone")
    assert client.post(f"{url}end/").url == url
    ended = Round.objects.get().result.finished_at
    assert ended
    client.post(f"{url}end/")
    state = play(client, url, 2, "note")
    assert state.has_attr("data-over")
    assert state["data-spoken"] == "note: The round was over."
    result = Round.objects.get().result
    assert (result.facts["points"], result.finished_at) == (250, ended)


def test_only_its_player_ends_a_round_and_only_by_a_post(client, url):
    assert Client().post(f"{url}end/").status_code == 404
    assert client.get(f"{url}end/").status_code == 405
    assert not Round.objects.get().result.finished


def test_a_round_with_a_clock_cannot_be_ended(client, db):
    reply = client.post(f"{client.post('/wordfren/').url}end/")
    assert reply.status_code == 400
    assert "has a clock" in reply.text
    assert not Round.objects.get().result.finished
