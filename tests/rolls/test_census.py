import json
from collections import Counter
from pathlib import Path

import pytest
from django.conf import settings
from hypothesis import given
from hypothesis import strategies as st

from rolls.engine.cards import CARDS, SPELLING_CARDS
from rolls.engine.census import Census, take_census
from rolls.engine.relatives import look_up, look_up_all
from rolls.engine.score import score_word
from rolls.engine.standing import Histogram, Standing
from tests.rolls.expected import CARD_FIGURES, MULTIPLIERS
from wordgames.core.graph import WordGraph
from wordgames.lexicon import data_files, editions

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs" / "rwgdle.md"
# Few letters, so that the words have many relatives.
small_lists = st.sets(st.text("abe", min_size=2, max_size=6), min_size=1, max_size=40).map(sorted)
ancestries = st.lists(
    st.sampled_from(["Latin", "Late Latin", "Chinese", "Wolof", "imitative"])
).map(tuple)


@pytest.fixture(scope="module")
def enable():
    return data_files.enable(settings.DATA_DIR)


@pytest.fixture(scope="module")
def census(enable):
    return take_census(enable, frozenset())


@pytest.fixture(scope="module")
def indexed(enable):
    return look_up_all(enable)


def test_all_49_counts_and_multipliers_are_the_originals(census):
    assert len(SPELLING_CARDS) == 49
    found = {name: (count, census.multipliers[name]) for name, count in census.counts.items()}
    assert found == CARD_FIGURES
    assert census.words == census.histogram.words == 172_823


@pytest.mark.parametrize(
    ("name", "at_least"),
    [
        ("Swap shop", [2815, 90, 1]),
        ("Double or nothing", [5429, 130, 1]),
        ("Alphabet step", [16735, 2950, 542, 93, 9, 1]),
    ],
)
def test_an_each_card_hits_as_often_as_in_the_original(indexed, name, at_least):
    [card] = [card for card in CARDS if card.name == name]
    times = Counter(time for word in indexed for time in range(len(card.find(word))))
    assert list(times.values()) == at_least


def test_only_an_each_card_hits_more_than_once(indexed):
    repeated = {card.name for word in indexed[::20] for card in CARDS if len(card.find(word)) > 1}
    assert repeated == {card.name for card in CARDS if card.each}


def test_the_graph_and_the_index_agree_on_real_words(indexed, vocabulary):
    for word in indexed[::900]:
        alone = look_up(word.text, vocabulary.enable)
        assert score_word(alone, MULTIPLIERS) == score_word(word, MULTIPLIERS)


@given(small_lists, st.data())
def test_the_histogram_is_what_scoring_each_unblocked_word_alone_gives(words, data):
    blocked = data.draw(st.sets(st.sampled_from(words)))
    origins = data.draw(st.dictionaries(st.sampled_from(words), ancestries))
    census = take_census(words, blocked, origins=origins)
    graph = WordGraph.build(dict.fromkeys(words, 1))
    alone = [
        look_up(word, graph, blocked, origins.get(word, ()))
        for word in words
        if word not in blocked
    ]
    assert census.histogram == Histogram.of(score_word(w, census.multipliers).score for w in alone)
    assert census.counts == take_census(words, set(), origins=origins).counts


def test_blocking_real_words_gives_the_histogram_of_a_list_without_them(enable):
    words = [word for word in enable if set(word) <= set("aeprst")]
    blocked = set(words[::7])
    census = take_census(words, blocked)
    rest = look_up_all(set(words) - blocked)
    assert census.histogram == Histogram.of(score_word(w, census.multipliers).score for w in rest)


def test_a_card_that_no_word_hits_is_left_out():
    census = take_census(["cat", "dog"], set())
    scored = score_word(look_up_all(["cat", "dog"])[0], census.multipliers)
    assert "Twins" not in {*census.counts, *census.multipliers, *scored.missed}


def test_progress_adds_up_to_the_length_of_the_list(enable):
    steps = []
    take_census(enable[:1000], {"aah"}, steps.append)
    assert sum(steps) == 1000
    assert len(steps) > 1


def test_a_census_survives_a_json_reader_that_rounds_big_numbers(census):
    assert census.histogram.scores[-1] > 2**53
    text = json.dumps(census.to_json(), sort_keys=True)
    assert Census.from_json(json.loads(text, parse_int=lambda n: int(float(n)))) == census


def test_a_score_beats_only_strictly_lower_ones_rounded_down():
    histogram = Histogram.of([5, 2**70, 2**70 + 1])
    scores = (4, 5, 2**70, 2**70 + 1, 2**71)
    assert [histogram.standing(score).beats for score in scores] == [0, 0, 33.3, 66.6, 100]


def test_each_tier_begins_exactly_at_its_share():
    tiers = [Standing(share).tier for share in (0, 649, 650, 849, 850, 949, 950, 989, 990)]
    assert " ".join(tiers) == "Common Common Uncommon Uncommon Rare Rare Epic Epic Mythic"


def test_the_manual_lists_every_card_as_it_is(db):
    census = Census.from_json(editions.census_json(1))
    rows = [
        f"| {card.name}{', *each*' * card.each} | {card.description} "
        f"| {census.counts[card.name]:,} "
        f"| {', '.join(map(str, card.set_values or [census.multipliers[card.name]]))} |"
        for card in CARDS
    ]
    table = "\n".join(["| Card | It hits when | Words | × |", "|---|---|--:|--:|", *rows, "\n"])
    assert table in MANUAL.read_text(), f"docs/rwgdle.md needs this table:\n{table}"
