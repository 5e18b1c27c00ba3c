import json
import random

import pytest
from derive.errors import BuildError
from derive.labelled import LABELS
from derive.origins import ety, webster, wiktionary
from derive.origins.building import read_corrections, with_twins
from derive.origins.choosing import Sources, choose_all
from derive.origins.senses import Sense
from derive.origins.vetting import vetted

from tests.data.committed import DATA, text_of, words_in
from wordgames.core.origins import IMITATIVE, KNOWN_LANGUAGES, LANGUAGES, language_of

SAMPLE_SEED = 19


@pytest.fixture(scope="module")
def origins():
    rows = (line.split("\t") for line in text_of("origins.tsv.gz").splitlines())
    return {word: listed.split(",") for word, listed in rows}


def test_62_000_words_have_an_origin_and_every_card_has_words(origins):
    enable = origins.keys() & set(words_in("enable1.txt.gz"))
    assert len(enable) >= 62_000
    assert f"{len(enable):,}" in (DATA.parent / "docs/dictionary.md").read_text()
    assert list(origins) == sorted(origins)
    names = {name for word in enable for name in origins[word]}
    assert set(map(language_of, names)) == {*LANGUAGES, None}
    assert {name for listed in origins.values() for name in listed} - KNOWN_LANGUAGES == {IMITATIVE}


@pytest.mark.parametrize(
    ("word", "journey"),
    [
        ("tomato", "Spanish,Nahuatl"),
        ("kangaroos", "Guugu Yimidhirr"),
        ("sushi", "Japanese"),
        ("tea", "Dutch,Malay,Chinese"),
        ("chayote", "Spanish,Nahuatl"),
        ("cantilena", "Italian,Latin"),
        ("gift", "Norse"),
    ],
)
def test_a_loanword_has_its_whole_journey(origins, word, journey):
    assert ",".join(origins[word]) == journey


def test_ety_is_followed_until_a_word_has_parts_or_namesakes():
    links = {
        "eng": {"ab": [{"a": "fra"}], "eb": [{"ab": "eng"}, {"e": "lat"}], "ob": [{"-o": "lat"}]},
        "fra": {"a": [{"b": "lat"}]},
        "lat": {"b": [{"c": "grc"}, {"d": "grc"}]},
    }
    names = {"fra": "French (modern)", "lat": "Latin"}
    found = ety.etymologies(json.dumps(links).encode(), json.dumps(names).encode(), links["eng"])
    assert found == {"ab": [["French", "Latin"]]}


def test_ety_fills_a_gap_and_overrules_nothing():
    older = {word: [["Spanish", "Latin"]] for word in ("first", "second", "third")}
    told = {"third": [webster.Homograph(["French", "Latin"], False, "text")]}
    sources = Sources({"first": [["Italian"]]}, told, {}, older)
    assert choose_all(older, {}, sources) == {
        "first": ["Italian"],
        "second": ["Spanish", "Latin"],
        "third": ["French", "Latin"],
    }


def test_a_spelling_with_nothing_takes_its_twins():
    found = {"color": "a", "grey": "b", "tire": "c", "tyre": "d", "plow": "e"}
    twins = {"colour": "color", "grey": "gray", "tyre": "tire", "plough": "plow"}
    filled = with_twins(found, twins, {*found, "colour", "gray"})
    assert filled == found | {"colour": "a", "gray": "b"}
    assert list(filled) == sorted(filled)


@pytest.mark.parametrize(
    ("word", "has", "lacks"),
    [
        ("boss", "Dutch", "Japanese"),
        ("tell", "Old English", "Arabic"),
        ("sun", "Old English", "Japanese"),
        ("mean", "Old English", "French"),
        ("are", "Old English", "French"),
        ("arts", "Latin", "Old English"),
        ("gruel", "French", "Old English"),
        ("school", "Greek", "Dutch"),
        ("mother", "Old English", "Latin"),
        ("tycoon", "Japanese", "East Asia"),
        ("beaver", "Old English", IMITATIVE),
        ("motto", "Italian", IMITATIVE),
        ("buzzing", IMITATIVE, "Latin"),
    ],
)
def test_a_word_has_the_origins_of_its_everyday_sense(origins, word, has, lacks):
    assert has in origins[word]
    assert lacks not in origins[word]


def test_a_form_takes_its_lemmas_origins_and_a_compound_nothing_from_its_parts(origins):
    assert origins["wrens"] == origins["wren"]
    assert not {"sunburnt", "bookkeeper", "blowgun"} & origins.keys()


def test_the_judged_sample_is_the_seeded_draw_and_the_manual_gives_its_figure(origins):
    lines = (LABELS / "origins-judged.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    drawn = sorted(random.Random(SAMPLE_SEED).sample(list(origins), 200))
    assert [row[:2] for row in rows] == [[word, ",".join(origins[word])] for word in drawn]
    manual = (DATA.parent / "docs/dictionary.md").read_text()
    right = sum(row[2] == "right" for row in rows)
    assert right >= 190
    assert f"{right} of 200" in manual
    assert f"Random({SAMPLE_SEED})" in manual


@pytest.mark.parametrize(
    ("etymology", "languages"),
    [
        ("OE. x, AS. x; akin to D. x, L. x", ["Old English"]),
        ("F., fr. L. x, Gr. x: cf. It. x", ["French", "Latin", "Greek"]),
        ("F. x, Sp. x, It. x, fr. L. x", ["French", "Latin"]),
        ("F. x, fr. It. x, perh. fr. Ar. x", ["French", "Italian"]),
        ("D. x, G. x, Sw. x", []),
        ("Cf. F. x", []),
    ],
)
def test_websters_cousins_and_guesses_are_no_ancestors(etymology, languages):
    assert webster.ancestors(etymology) == languages


def test_only_entries_marked_as_websters_are_read():
    text = "\nAb \\Ab\\, n. [L. x.]\n   A.\n   [1913 Webster]\n\nEb \\Eb\\, n. [L. x.]\n   [PJC]\n"
    assert list(webster.homographs(text, {"ab", "eb"})) == ["ab"]


def test_a_language_too_young_to_be_an_ancestor_starts_another_etymology():
    chains = [["Dutch", "Proto-Germanic"], ["Japanese"], ["Middle English", "Old French"]]
    assert wiktionary.split([language for chain in chains for language in chain]) == chains


def test_the_meaning_shown_picks_the_homograph():
    entries = [
        webster.Homograph(["Old English"], False, "a round body to throw"),
        webster.Homograph(["French"], False, "an assembly for dancing"),
    ]
    sources = Sources(
        {"ball": [["Old English"], ["Middle French", "Latin"]]}, {"ball": entries}, {}
    )
    senses = {
        "ball": Sense("entry", "noun", "a formal dance"),
        "balls": Sense("form", lemma="ball"),
    }
    assert choose_all(senses, senses, sources) == {word: ["French", "Latin"] for word in senses}


def test_an_ending_is_stripped_only_when_one_stem_results():
    sources = Sources({"strip": [["Old English"]], "stripe": [["Dutch"]]}, {}, {})
    chosen = choose_all({"strip", "stripe", "strips", "striped"}, {}, sources)
    assert (chosen["strips"], chosen.get("striped")) == (["Old English"], None)


@pytest.mark.parametrize(
    ("chain", "told", "mentioned", "kept"),
    [
        ("Greek,Latin", "", "", "Greek"),
        ("Latin,Greek", "", "", "Latin,Greek"),
        ("Latin,Greek", "Latin", "Latin", "Latin,Greek"),
        ("French,Italian", "French", "French", "French"),
        ("Spanish,Nahuatl", "Spanish", "Spanish", "Spanish,Nahuatl"),
        ("Dutch,French", "Dutch,French", "Dutch,French", "Dutch,French"),
        ("French,Latin,Greek", "French", "French", "French,Latin"),
        ("Old English,imitative", "", "French,Dutch", "imitative"),
        ("Old English", "", "Old English", "Old English"),
        ("Norse", "", "", ""),
    ],
)
def test_a_chain_is_cut_at_its_first_doubtful_step(chain, told, mentioned, kept):
    entry = webster.Homograph(told.split(","), False, mentioned=set(mentioned.split(",")) - {""})
    assert ",".join(vetted("word", chain.split(","), [entry])) == kept


def test_words_once_judged_wrong_are_right_or_have_no_origin(origins):
    assert not {"puds", "readding", "tipping", "clopped"} & origins.keys()
    assert origins["deys"] == ["French", "Ottoman Turkish"]
    assert origins["risk"] == ["French", "Italian"]
    assert origins["pelisse"] == ["Latin"]
    assert origins["carolled"] == origins["trying"] == ["French"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("Latn: cat", "'Latn' is not an origin"), ("Latin: cat\nnone: cat", "'cat' is listed twice")],
)
def test_a_bad_correction_is_named(tmp_path, text, message):
    (path := tmp_path / "corrected.txt").write_text(text)
    with pytest.raises(BuildError, match=message):
        read_corrections(path)
