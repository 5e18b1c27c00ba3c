from hypothesis import given
from hypothesis import strategies as st

from puzzles.wordfren.engine.word_lists import Lists, spans
from wordgames.core.graph import WordGraph
from wordgames.core.vocabulary import Vocabulary


@given(
    st.frozensets(st.text("ab.", min_size=1, max_size=4), max_size=6),
    st.text("ab. ", max_size=8),
    st.none() | st.integers(0, 7),
)
def test_a_line_reads_an_unwanted_word_if_any_slice_through_the_place_is_one(rude, line, through):
    graph, nothing = WordGraph.build({}), frozenset()
    lists = Lists(Vocabulary(graph, graph, nothing, nothing, nothing, rude, {}))
    parts = [
        line[start:end]
        for start, end in spans(len(line), 2)
        if through is None or start <= through < end
    ]
    expected = any(part in rude or part[::-1] in rude for part in parts)
    assert lists.reads_unwanted(line, through) == expected
