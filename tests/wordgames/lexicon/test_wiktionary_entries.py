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
        ("From {bor|Dutch Low Saxon|a}.", "Low German"),
        (
            "From {bor|Spanish|a}, from {der|Classical Nahuatl|b}, from {der|Proto-Nahuan|c}.",
            "Spanish,Nahuatl",
        ),
        ("From {bor|Japanese|a}, from {der|Middle Chinese|b}.", "Japanese,Chinese"),
        ("From {bor|Warlpiri|A}.", "Warlpiri"),
        ("From {translit|Russian|a}.", "Russian"),
        (
            "From {der|Old French|a}, influenced by {der|Old Occitan|b} and calqued from "
            "{der|Old Italian|c}, a compound of d and e, from {der|Arabic|f}.",
            "French,Italian,Arabic",
        ),
        ("From {bor|Dutch|a}, influenced by {der|French|b}, from {der|Latin|c}.", "Dutch"),
        (
            "From {bor|Dutch|a}, reinforced by {der|French|b}, ultimately from {der|Latin|c}.",
            "Dutch,Latin",
        ),
        (
            "From {inh|Old English|a}. Cognate with {cog|Dutch|b}, all from "
            "{der|Proto-Indo-European|*c}.",
            "Old English,Proto-Indo-European",
        ),
        ("From {inh|Old English|a}. Compare b, perhaps from {der|Proto-Celtic|*c}.", "Old English"),
        ("From {bor|Dutch|a}. Compare b, ultimately from {der|Latin|c}.", "Dutch"),
        ("A compound of a, from {der|Latin|b}, and c.", ""),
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


@pytest.mark.parametrize(
    ("glosses", "texts"),
    [
        (["Terms relating to rocks.", "A pebble."], ["A pebble"]),
        (["To do with geology.", "A rock:", "A pebble."], ["A pebble"]),
        (["A weight:", "fourteen pounds."], ["A weight: fourteen pounds"]),
        (["A rock.", "Such a thing, when thrown."], ["A rock"]),
        (["Figurative senses."], []),
        (["Any of these:"], []),
        (["One of the senses."], ["One of the senses"]),
    ],
)
def test_a_subsense_gives_its_own_gloss_and_a_heading_none(glosses, texts):
    assert [one.text for one in read(entry("stone", {"glosses": glosses}))] == texts


def test_a_sense_labelled_as_a_heading_is_skipped():
    assert read(entry("stone", sense("Of rock.", raw_glosses=["(heading) Of rock."]))) == []


def tree(*lines):
    return "\n".join(["PIE word", "Etymology tree", *lines, "English word"])


@pytest.mark.parametrize("name", ["etymon", "ety"])
@pytest.mark.parametrize(
    ("arguments", "shown", "origins"),
    [
        ([":bor", "ja:a<id:b>"], "", "Japanese"),
        ([":inh", "enm:a<ety:bor<fro:b<ety:der<la-med:c>>>>"], "", "French,Latin"),
        ([":bor", "fr:a<ety:der<la:b<unc>>>"], "", "French"),
        ([":bor", "fr:a", ":influence", "it:b"], "", "French"),
        ([":bor", "fr:a<unc>"], "", ""),
        ([":calque", "de:a"], "", ""),
        ([":af", "sun", "hat"], tree("Old English a", "English sun", "English hat"), ""),
        (
            [":inh", "enm:a"],
            tree("Proto-Indo-European *a-der.", "Old Norse abor.", "Middle English a"),
            "Norse,Proto-Indo-European",
        ),
        ([":bor", "fr:a"], tree("Gaulish abor.?", "Latin a", "French abor."), "French,Latin"),
        ([":bor", "fr:a"], tree("Dutch a", "Latin -b", "French abbor."), "French"),
        ([":bor", "es:a"], "Borrowed from Spanish a (“b, c”), from Taíno d.", "Spanish,Taino"),
        ([":bor", "es:a"], "Borrowed from Spanish a, possibly from Basque b.", "Spanish"),
    ],
)
def test_an_etymon_template_gives_its_line_of_descent(name, arguments, shown, origins):
    args = {str(place): value for place, value in enumerate(["en", *arguments], 1)}
    template = {"name": name, "args": args, "expansion": shown}
    record = entry("word", etymology_text=shown, etymology_templates=[template])
    assert ",".join(origins_of(record)) == origins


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
