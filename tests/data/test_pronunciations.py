import re

import pytest
from derive.origins.senses import Sense
from derive.pronunciations import pronounce_all, read_cmudict

from tests.data.committed import DATA, text_of, words_in


@pytest.fixture(scope="module")
def said():
    return dict(line.split("\t") for line in text_of("pronunciations.tsv.gz").splitlines())


def test_most_words_are_pronounced_in_plain_ipa_with_stress_before_the_syllable(said):
    count = len(said.keys() & set(words_in("enable1.txt.gz")))
    assert count >= 135_000
    assert f"{count:,}" in (DATA.parent / "docs/dictionary.md").read_text()
    assert list(said) == sorted(said)
    plain = re.compile("[abdefhijklmnopstuvwzæðŋɑɔəɛɜɡɪɹʃʊʌʒθˈˌ]{1,80}")
    assert [word for word, ipa in said.items() if not plain.fullmatch(ipa)] == []
    late = re.compile("[bdfhjklmnpstvwzðɡɹʃʒθ][ˈˌ][aeiouæɑɔəɛɜɪʊʌ]")
    assert [word for word, ipa in said.items() if late.search(ipa)] == []


@pytest.mark.parametrize(
    ("word", "ipa"),
    [("wrens", "ɹɛnz"), ("button", "ˈbʌtən"), ("computer", "kəmˈpjutəɹ"), ("agree", "əˈɡɹi")],
)
def test_familiar_words_sound_right(said, word, ipa):
    assert said[word] == ipa


def test_regular_endings_follow_the_last_sound_of_the_lemma():
    listed = read_cmudict(b"pitch P IH1 CH\npitch(2) P IY1 CH\nnod N AA1 D # a note\n")
    words = {"pitch", "pitches", "pitched", "nod", "nods", "nodded", "nodding"}
    spoken = " ".join(pronounce_all(words, {}, [listed]).values())
    assert spoken == "nɑd ˈnɑdɪd ˈnɑdɪŋ nɑdz pɪtʃ pɪtʃt ˈpɪtʃɪz"


def test_an_irregular_form_is_not_guessed():
    senses = {"geese": Sense("form", "noun", lemma="goose")}
    assert pronounce_all({"geese", "goose"}, senses, [{"goose": "ɡˈus"}]) == {"goose": "ɡus"}


@pytest.mark.parametrize(("pos", "ipa"), [("noun", "ˈɹɛkəɹd"), ("verb", "ɹəˈkɔɹd")])
def test_the_part_of_speech_shown_picks_the_pronunciation(pos, ipa):
    listed = {"record": {"DEFAULT": "ɹˈɛkəɹd", "VERB": "ɹəkˈɔɹd"}}
    assert pronounce_all({"record"}, {"record": Sense("entry", pos)}, [listed]) == {"record": ipa}
