import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.wiktionary import entry, form, sense
from wordgames.lexicon.wiktionary.etymology import origins_of
from wordgames.lexicon.wiktionary.senses import senses_of


def read(record):
    return list(senses_of(record, frozenset({"zonk"}), frozenset({"zonk", "drat"})))


@pytest.mark.parametrize(
    ("story", "origins"),
    [
        (
            "From {inh|Middle English|a}, from {der|Old French|b}, from {der|Late Latin|c}, "
            "from {der|Latin|d}, from {der|Ancient Greek|e}.",
            "French,Latin,Greek",
        ),
        ("{bor+|German|Angst}.", "German"),
        ("From {bor|Dutch Low Saxon|a}.", ""),
        ("From {bor|Dutch|a}, beside {cog|German|b}.", "Dutch"),
        ("From {bor|Dutch|a}. Compare {cog|Swedish|b}, from {der|Old Norse|c}.", "Dutch"),
        ("From {bor|Dutch|a} (compare {der|German|b}), from {der|Latin|c}.", "Dutch,Latin"),
        ("From {bor|Italian|a (“to see”)}, from {der|Latin|b}.", "Italian,Latin"),
        ("From {bor|French|a}. Displaced {der|Old English|b}.", "French"),
        ("Perhaps from {bor|Irish|a}.", ""),
        ("Calque of {cal|German|a}.", ""),
        ("From {compound|English|sun + hat}, from {der|Old English|a}.", ""),
        ("From {m|English|sun}, from {der|Old English|a}, + {m|English|hat}.", ""),
        ("From {inh|Middle English|a} + {der|Old Norse|b}.", ""),
        ("From {inh|Old English|a}, equivalent to {af|English|b + -c}.", "Old English"),
        ("Shortened from {m|English|a}, from {der|Latin|b}.", "Latin"),
    ],
)
def test_only_ancestors_are_origins(story, origins):
    assert ",".join(origins_of(entry("word", story=story))) == origins


@pytest.mark.parametrize(
    "record",
    [
        entry("bath", "A city in England.", pos="name"),
        entry("bat", sense("Short for battery.", "abbreviation")),
        entry("bat", "Initialism of big angry toad."),
        entry("bat", sense("A tiresome person.", "derogatory")),
        entry("bat", "A tiresome person.", tags=["offensive"]),
        entry("bat", "A kind of Zonk."),
        entry("zonks", form("plural of", "zonk")),
        entry("smiths", form("plural of", "Smith")),
        entry("bat", {"tags": ["no-gloss"]}),
    ],
)
def test_an_unfit_sense_is_never_offered(record):
    assert read(record) == []


def test_quotations_and_unwanted_words_stay_off_a_card():
    examples = [
        {"text": "An old poet's wren.", "ref": "1701, A Poet"},
        {"text": "Drat that wren."},
        {"text": "A wren sang.", "type": "example"},
    ]
    synonyms = [{"word": "zonk bird"}, {"word": "jenny"}, {"word": "tit", "tags": ["vulgar"]}]
    (only,) = read(entry("wren", sense("A bird.", examples=examples, synonyms=synonyms)))
    assert (only.example, only.synonyms) == ("A wren sang.", "jenny")


def test_a_subsense_gives_its_parent_unless_that_is_a_heading():
    glosses = (["A rock.", "A pebble."], ["A weight:", "fourteen pounds."])
    senses = read(entry("stone", *({"glosses": each} for each in glosses)))
    assert [one.text for one in senses] == ["A rock", "A weight: fourteen pounds"]


def test_the_american_phonemes_are_preferred():
    sounds = [{"ipa": "[ɹɛ̃n]"}, {"ipa": "/rɛn/", "tags": ["UK"]}, {"ipa": "/ɹɛn/", "tags": ["US"]}]
    assert read(entry("wren", "A bird.", sounds=sounds))[0].ipa == "ɹɛn"


JUNK = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "inh", "en", "a (b", "x\0\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["glosses", "tags", "form_of", "word", "name", "args", "expansion"]),
            inner,
        )
    ),
    max_leaves=8,
)


@given(st.sampled_from([*entry("wren"), "sounds", "tags", "synonyms"]), JUNK)
def test_a_field_of_any_shape_gives_only_text_that_can_be_stored(key, junk):
    for one in read(entry("wren", "A bird.", story="From {inh|Old English|a}.") | {key: junk}):
        assert 0 < len(one.text.encode()) <= 180 and "\0" not in one.text
