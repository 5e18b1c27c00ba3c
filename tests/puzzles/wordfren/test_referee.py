import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.wordfren.engine import scoring
from puzzles.wordfren.engine.board import Board
from puzzles.wordfren.engine.clock import believed_time
from puzzles.wordfren.engine.generate import daily_seed, generate
from puzzles.wordfren.engine.outcome import Clear, Outcome, Refusal
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.wording import share_card
from tests.support.wordfren import EXAMPLE, across, opening, paths_on, small_vocabulary
from wordgames.core.vocabulary import Tier

WORDS = small_vocabulary(["stone", "note", "tea", "cat", "dog", "team", "pig", "hen"])


def story(outcome):
    return [(clear.word, clear.combo, clear.points) for clear in outcome.clears]


def test_the_example_scores_250_240_and_230(vocabulary):
    referee, state = opening(EXAMPLE, vocabulary)
    state, first = referee.play(state, across(0, 0, 5), 1000)
    state, second = referee.play(state, across(7, 0, 4), 3000)
    assert story(first) + story(second) == [("stone", 1, 250), ("note", 2, 240), ("tea", 3, 230)]
    assert (state.total, state.words, state.level) == (720, 2, 3)


@pytest.mark.parametrize(
    ("word", "tier", "level", "times_before", "points"),
    [
        ("quiz", Tier.COMMON, 1, 0, 200),
        ("jack", Tier.UNCOMMON, 2, 0, 310),
        ("wren", Tier.RARE, 5, 0, 505),
        ("wren", Tier.EPIC, 4, 0, 450),
        ("wren", Tier.LEGENDARY, 3, 1, 210),
        ("tea", Tier.COMMON, 1, 2, 23),  # 22.5 rounds up
        ("tea", Tier.COMMON, 2, 3, 14),
        ("tea", Tier.COMMON, 1, 9, 9),
    ],
)
def test_points(word, tier, level, times_before, points):
    assert scoring.word_points(word, tier, level, times_before) == points


def test_the_rating_is_half_at_par_and_rounds_down():
    assert [scoring.rating(points, 13_000) for points in (0, 250, 13_000)] == [0, 188, 5000]


@pytest.mark.parametrize(("gap", "level"), [(3000, 2), (3001, 1), (-500, 2)])
def test_the_combo_window_is_three_seconds_exactly(gap, level):
    referee, state = opening(["catvdog"], WORDS)
    state, _ = referee.play(state, across(0, 0, 3), 1000)
    state, outcome = referee.play(state, across(0, 4, 3), 1000 + gap)
    assert outcome.clears[0].combo == level
    assert state.last_word_ms >= 1000


def test_the_combo_stops_at_five_and_repeats_pay_less():
    referee, state = opening(["cat"] * 6, WORDS)
    told = []
    for row in range(6):
        state, outcome = referee.play(state, across(row, 0, 3), row * 1000)
        told += story(outcome)
    assert [(level, points) for _, level, points in told] == [
        (1, 90), (2, 68), (3, 45), (4, 23), (5, 27), (5, 27),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("path", "ms", "refusal"),
    [
        ([(0, 0), (0, 1)], 0, Refusal.SHORT),
        ([], 0, Refusal.SHORT),
        ([(0, 0), (0, 1), (0, 3)], 0, Refusal.BROKEN),
        ([(0, 0), (0, 1), (0, 0)], 0, Refusal.REUSED),
        ([(0, 1), (0, 0), (0, -1)], 0, Refusal.OFF_BOARD),
        ([(7, 7), (8, 7), (9, 7)], 0, Refusal.OFF_BOARD),
        (across(0, 0, 4), 0, Refusal.UNKNOWN),
        (across(0, 0, 5), 90_001, Refusal.LATE),
    ],
)
def test_a_refused_path_changes_nothing(path, ms, refusal):
    referee, state = opening(EXAMPLE, WORDS)
    after, outcome = referee.play(state, path, ms)
    assert (after, outcome.refusal, outcome.points) == (state, refusal, 0)


def test_tiles_fall_and_new_ones_drop_in_from_the_top():
    referee, state = opening(["xyz", "cat"], WORDS, weights={"q": 1})
    board = referee.play(state, across(1, 0, 3), 0)[0].board
    assert board.letters[:16] == "qqqvvvvvxyzvvvvv"
    assert board.ids[:11] == (64, 65, 66, 3, 4, 5, 6, 7, 0, 1, 2)


@pytest.mark.parametrize("rows", [["", "", "", "tea", "dog"], ["t", "e", "a", "dog"]])
def test_a_word_that_only_fell_whole_does_not_cascade(rows):
    referee, state = opening(rows, WORDS)
    assert story(referee.play(state, across(len(rows) - 1, 0, 3), 0)[1]) == [("dog", 1, 90)]


def test_the_longest_cascade_wins_then_the_topmost():
    referee, state = opening(["vvp", "vvtig", "dogeam"], WORDS)
    assert story(referee.play(state, across(2, 0, 3), 0)[1])[1] == ("team", 2, 290)
    referee, state = opening(["vvp", "vvtig", "dogea"], WORDS)
    assert story(referee.play(state, across(2, 0, 3), 0)[1])[1] == ("pig", 2, 185)


def test_across_cascades_before_down():
    referee, state = opening(["vvt", "vveea", "dog", "vva"], WORDS)
    assert referee.play(state, across(2, 0, 3), 0)[1].clears[1].cells == ((1, 2), (1, 3), (1, 4))


def test_a_move_has_two_cascades_at_most():
    referee, state = opening(["dog"], small_vocabulary(["dog", "aaa"]), weights={"a": 1})
    _, outcome = referee.play(state, across(0, 0, 3), 0)
    assert story(outcome) == [("dog", 1, 90), ("aaa", 2, 135 + 50), ("aaa", 3, 90 + 75)]


def test_a_rude_word_is_accepted_but_never_cascades():
    words = small_vocabulary(["dog"], rude=["tea"])
    referee, state = opening(["vvt", "dogea"], words)
    state, outcome = referee.play(state, across(1, 0, 3), 0)
    assert story(outcome) == [("dog", 1, 90)]
    assert story(referee.play(state, across(1, 2, 3), 9000)[1]) == [("tea", 1, 90)]


@pytest.mark.parametrize(
    ("rows", "place", "letter"),
    [(["dogoss"], 2, "m"), (["dogsom"], 2, "s"), (["dog", "o", "s", "s"], 0, "m")],
)
def test_a_refill_never_completes_a_blocked_word(rows, place, letter):
    def refill(blocked):
        words = small_vocabulary(["dog"], blocked=blocked)
        referee, state = opening(rows, words, weights={letter: 40, "a": 1})
        return referee.play(state, across(0, 0, 3), 0)[0].board.letters[place]

    assert (refill([]), refill(["moss"])) == (letter, "a")


def test_a_word_blocked_since_is_refused_but_still_cascades():
    referee, state = opening(EXAMPLE, WORDS, blocked={"stone", "tea"})
    assert referee.play(state, across(0, 0, 5), 0)[1].refusal is Refusal.UNKNOWN
    assert story(referee.play(state, across(7, 0, 4), 0)[1])[1][0] == "tea"


def test_clearing_the_last_starting_tile_pays_500_once():
    referee, state = opening(["catvdog"], WORDS)
    state = replace(state, board=Board(state.board.letters, (0, *range(64, 127))), next_id=127)
    state, first = referee.play(state, across(0, 0, 3), 0)
    state, second = referee.play(state, across(0, 4, 3), 9000)
    assert (first.points, second.points, state.total) == (590, 90, 680)


def test_a_move_adds_at_most_15000():
    word = "abcdefghilmnoprstuwyaaab"
    rows = [word[:8], word[8:16][::-1], word[16:]]
    referee, state = opening(rows, small_vocabulary([word]))
    path = across(0, 0, 8) + across(1, 0, 8)[::-1] + across(2, 0, 8)
    state, outcome = referee.play(replace(state, level=4, last_word_ms=0), path, 1)
    assert (outcome.clears[0].points, outcome.points, state.total) == (17_280, 15_000, 15_000)


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (["tean", "vvvm"], "team"),  # at the end
        (["tea", "s"], None),  # STEA is no word
        (["teas"], None),  # a plain plural
        (["tea", "vvl"], "teal"),  # uncommon
        (["tea", "vvk"], None),  # rare
        (["tea", "vvt"], None),  # rude
        (["tea", "vh"], "thea"),  # in between
        (["tea", "vvvvm"], None),  # not adjacent
    ],
)
def test_so_close(rows, named):
    words = small_vocabulary(
        ["tea", "teas", "team", "thea"], rude=["teat"], teal=Tier.UNCOMMON, teak=Tier.RARE
    )
    referee, state = opening(rows, words)
    assert referee.play(state, across(0, 0, 3), 0)[1].so_close == named


def test_so_close_shows_once_in_ten_seconds():
    referee, state = opening(["team"] * 3, WORDS)
    named = []
    for row, ms in enumerate([0, 9999, 10_000]):
        state, outcome = referee.play(state, across(row, 0, 3), ms)
        named.append(outcome.so_close)
    assert named == ["team", None, "team"]


def test_a_typed_word_takes_its_first_path_in_reading_order():
    referee, state = opening(["vvvvvvac", "cattvvtt"], WORDS)
    assert referee.play_word(state, "cat", 0)[1].clears[0].cells == ((0, 7), (0, 6), (1, 6))
    assert referee.play_word(state, "dog", 0)[1].refusal is Refusal.NO_PATH


@pytest.mark.parametrize(
    ("claimed", "believed"),
    [(9000, 9000), (8000, 8000), (0, 8000), (10_001, 10_000), (None, 10_000)],
)
def test_the_clients_time_is_believed_for_two_seconds(claimed, believed):
    assert believed_time(claimed, 10_000) == believed


def test_the_share_card_names_only_the_rarest_word():
    def clear(word, tier):
        return Clear(word, (), tier, 1, 0)

    words = [clear("tea", Tier.COMMON), clear("wren", Tier.RARE), clear("bollocks", Tier.EPIC)]
    assert share_card("#1", words, 1234, {"bollocks"}) == [
        "#1", "🟨🟧🟦", "1,234 points · 3 words · longest 8 letters", "Rarest: WREN (unusual)",
    ]  # fmt: skip
    assert share_card("#1", words[:1], 90, set())[-1] == "90 points · 1 word · longest 3 letters"


@settings(max_examples=8)
@given(day=st.dates(date(2025, 1, 1), date(2035, 1, 1)), data=st.data())
def test_the_same_moves_give_the_same_round_through_storage(vocabulary, day, data):
    referee = Referee(generate(daily_seed(day, ""), vocabulary), vocabulary)
    live = stored = State.opening(referee.puzzle)
    for ms in range(0, 12_000, 2000):
        paths = paths_on(live.board.letters, vocabulary.common)
        path = paths[data.draw(st.sampled_from(sorted(paths)))]
        live, outcome = referee.play(live, path, ms)
        stored, again = referee.play(stored, path, ms)
        stored = State.from_json(json.loads(json.dumps(stored.to_json())))
        assert (stored, Outcome.from_json(json.loads(json.dumps(again.to_json())))) == (
            live,
            outcome,
        )
        assert len(set(live.board.ids)) == 64 and live.board.letters.isalpha()
