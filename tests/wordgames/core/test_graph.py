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


def test_other_characters_are_no_word():
    graph = WordGraph.build({"cat": 1})
    assert [word in graph for word in ("cat", "CAT", "cät", "ca", "")] == [True] + [False] * 4


def test_other_bytes_are_no_graph():
    with pytest.raises(ValueError, match="not a stored word graph"):
        WordGraph.from_bytes(b"\0" * 40)
