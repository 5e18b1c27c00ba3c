import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.solver import solve
from tests.support.wordfren import letters_of
from wordgames.core.graph import WordGraph


def traceable(letters, word, path=()):
    """Shares nothing with the solver: no graph, and no table of neighbours."""
    if not word:
        return True
    return any(
        traceable(letters, word[1:], (*path, place))
        for place, letter in enumerate(letters)
        if letter == word[0] and place not in path and (not path or touch(place, path[-1]))
    )


def touch(one, other):
    return abs(one // 8 - other // 8) <= 1 and abs(one % 8 - other % 8) <= 1


def brute_force(letters, words):
    return {word: value for word, value in words if len(word) > 2 and traceable(letters, word)}


@settings(max_examples=60)
@given(
    st.text("abcz", min_size=64, max_size=64),
    st.dictionaries(st.text("abcz", min_size=1, max_size=5), st.integers(1, 255), max_size=30),
)
def test_it_agrees_with_a_brute_force_where_letters_repeat(letters, words):
    assert solve(letters, WordGraph.build(words)) == brute_force(letters, words.items())


def test_it_agrees_with_a_brute_force_on_a_real_board_and_the_whole_list(vocabulary):
    letters = generate("solver", vocabulary).letters
    found = solve(letters, vocabulary.accepted)
    assert len(found) > 300
    assert found == brute_force(letters, vocabulary.accepted.items(letters))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["ta"], set()),  # TA is too short, and TAT would use a tile twice
        (["tat"], {"tat"}),
        (["vvvvvvta", "t"], set()),  # a row doesn't run on into the next
        (["t", "va", "vvt"], {"tat"}),
    ],
)
def test_a_word_keeps_the_rules_of_a_path(rows, words):
    assert set(solve(letters_of(rows), WordGraph.build({"ta": 1, "tat": 1}))) == words
