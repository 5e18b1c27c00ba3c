import random

import pytest

from wordgames.lexicon.glosses import LONGEST_GLOSS, holds_any, is_unfit, plain_sentence


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("A small  bird.\n", "A small bird"),
        ("A small bird. It sings.", "A small bird"),
        ("A coin of the U.S. Mint.", "A coin of the U.S. Mint"),
        ("A <i>small</i> [[song|singing]] '''bird''' {{rare}} [Obs.].", "A small singing bird"),
        ("any word#Noun in C#", "any word in C#"),
        ("salt &amp; pepper", "salt & pepper"),
        ("a bird (of the genus", "a bird"),
        ("a small brown bird of hedges; " + "very " * 40 + "loud", "a small brown bird of hedges"),
        ("a bird (" + "very " * 40 + "small) of hedges", "a bird of hedges"),
    ],
)
def test_a_gloss_becomes_one_plain_sentence(text, sentence):
    assert plain_sentence(text) == sentence


@pytest.mark.parametrize("text", ["", " . ", "{{stub}}", "(obsolete)", "123", "long " * 60])
def test_a_gloss_with_nothing_usable_gives_none(text):
    assert plain_sentence(text) is None


def test_no_text_gives_a_long_or_ragged_sentence():
    chance = random.Random(4)
    pieces = ["bird", "and", "which", ",", ";", ".", "(", ")", "[[", "]]", "\t", "\n", "The"]
    for _ in range(500):
        text = " ".join(chance.choices(pieces, k=chance.randrange(150)))
        if sentence := plain_sentence(text):
            assert len(sentence) <= LONGEST_GLOSS
            assert sentence == " ".join(sentence.split()).rstrip(".,;")


def test_only_whole_words_are_held_in_any_letter_case():
    assert holds_any("a half-Wren's nest", {"wren"})
    assert not holds_any("a wrench", {"wren"})


@pytest.mark.parametrize(
    ("gloss", "labels", "unfit"),
    [
        ("Initialism of light-emitting diode", [], True),
        ("A male given name", [], True),
        ("offensive term for a foreigner", [], True),
        ("(slang, derogatory) a fool", [], True),
        ("a fool", ["noun", "Derogatory"], True),
        ("having an offensive smell", ["adj"], False),
    ],
)
def test_names_abbreviations_and_insults_are_unfit(gloss, labels, unfit):
    assert is_unfit(gloss, labels) is unfit
