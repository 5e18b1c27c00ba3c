import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.core.graph import WordGraph

texts = st.text("abcz", min_size=1, max_size=5)


@given(st.dictionaries(texts, st.integers(1, 255)), texts)
def test_a_stored_graph_answers_as_its_dictionary_does(words, probe):
    graph = WordGraph.from_bytes(WordGraph.build(words).to_bytes())
    assert list(graph.items()) == sorted(words.items())
    assert [graph.nth(index) for index in range(len(graph))] == sorted(words)
    assert graph.value(probe) == words.get(probe, 0)
    assert [word for word, _ in graph.items("az")] == sorted(w for w in words if not w.strip("az"))


@given(st.sets(texts, max_size=60), st.text("abczé", max_size=5), st.none() | st.integers(0, 5))
def test_the_words_one_edit_away_are_those_that_trying_every_edit_finds(words, text, places):
    edits = {
        text[:at] + new + text[at + removed :]
        for at in range(len(text) + 1 if places is None else places)
        for new in ["", *"abcz"]
        for removed in (0, 1)
    }
    graph = WordGraph.build(dict.fromkeys(words, 1))
    assert graph.one_edit_from(text, places) == (edits & words) - {text}


def test_other_characters_are_no_word():
    graph = WordGraph.build({"cat": 1})
    assert [word in graph for word in ("cat", "CAT", "cät", "ca", "")] == [True] + [False] * 4


def test_other_bytes_are_no_graph():
    with pytest.raises(ValueError, match="not a stored word graph"):
        WordGraph.from_bytes(b"\0" * 40)
