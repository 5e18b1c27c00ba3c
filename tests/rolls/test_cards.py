import pytest

from rolls.engine.elements import SYMBOLS, shortest_split
from rolls.engine.relatives import look_up
from rolls.engine.score import length_multiplier, score_word, tile_sum
from tests.rolls.expected import MULTIPLIERS


@pytest.fixture
def score(vocabulary):
    def score(word, blocked=frozenset()):
        return score_word(look_up(word, vocabulary.enable, blocked), MULTIPLIERS)

    return score


def shown(scored, name):
    """Each hit of a card as its word with the lit letters in capitals, then the words it names."""
    return [
        " ".join(
            [
                "".join(c.upper() if at in card.lit else c for at, c in enumerate(scored.word)),
                *card.names,
            ]
        )
        for card in scored.cards
        if card.name == name
    ]


@pytest.mark.parametrize(
    ("word", "points"),
    [
        ("strengths", 624),
        ("queue", 26_880),
        ("coffee", 193_536),
        ("banana", 7_372_800),
        ("bookkeeper", 8_515_584),
        ("pares", 64_939_905_515_520_000),
    ],
)
def test_the_example_words_score_what_the_rules_say(score, word, points):
    assert score(word).score == points


def test_tiles_and_length_follow_their_tables():
    assert tile_sum("abcdefghijklmnopqrstuvwxyz") == 87
    assert [length_multiplier(n) for n in (2, 8, 9, 10, 20, 28)] == [128, 2, 1, 2, 12, 20]


@pytest.mark.parametrize(
    ("name", "hits"),
    [
        ("Twins", ["baLLOOn"]),
        ("Double twins", ["coFFEE"]),
        ("Triple twins", ["bOOKKEEper"]),
        ("Even company", ["REAPPEAR"]),
        ("Bookends", ["ONiON"]),
        ("Inside", ["BANana ban", "bANAna ana", "baNANa nan", "baNANA nana", "banANA ana"]),
        ("Letter sandwich", ["sTONe ton"]),
        ("Front or back", ["ShoeS hoes shoe"]),
        ("Two words woven together", ["ScHoOlEd shoe cold"]),
        ("Building blocks", ["PASTED pa pas past paste pasted"]),
        ("Inside out", ["Stone tones"]),
        ("Swap shop", ["fORm from"]),
        ("Alphabet step", ["Night might", "nighT nighs"]),
        ("Double or nothing", ["deSert dessert"]),
        ("Double or nothing", ["deSSert desert"]),
        ("Anagram", ["LEMON melon"]),
        ("Consonant chain", ["streNGTHS"]),
        ("Vowel chain", ["qUEUE"]),
        ("A to U", ["fAcEtIOUs"]),
        ("One vowel wonder", ["bAnAnA"]),
        ("Next door", ["SporT"]),
        ("Letter collector", ["FEEDBACk"]),
        ("Alphabet staircase", ["undeRSTUdy"]),
        ("Contraband", ["QuiZ"]),
        ("Ish", ["foolISH"]),
        ("I before E", ["sCIEnce"]),
        ("Quiet letters", ["RHuMB"]),
        ("Lone Q", ["Qat"]),
        ("Hidden mirror", ["bANANA"]),
        ("Rewind", ["STRESSED desserts"]),
    ],
)
def test_a_card_lights_its_letters_and_names_its_words(score, name, hits):
    assert shown(score(hits[0].split()[0].lower()), name) == hits


def test_a_shrinking_word_names_its_longest_chain(score):
    [chain] = [card.names for card in score("startling").cards if card.name == "Shrinking word"]
    assert [len(word) for word in chain] == [8, 7, 6, 5, 4, 3, 2]


def test_alphabet_twins_names_eight_words_at_most_and_no_anagram(score):
    [twins] = [card.names for card in score("pares").cards if card.name == "Alphabet twins"]
    assert len(twins) == 8
    assert all(set(twin) == set("pares") and len(twin) > 5 for twin in twins)


def test_periodic_spelling_takes_the_fewest_symbols():
    assert len(SYMBOLS) == 118
    assert shortest_split("bacon") == ("Ba", "Co", "N")
    assert shortest_split("jam") == ()


def test_a_blocked_word_is_no_word_to_any_card(score):
    assert shown(score("lemon", {"melon"}), "Anagram") == []
    assert shown(score("stone", {"ton"}), "Letter sandwich") == []
    assert "Lonely word" in score("zebra").missed
    assert shown(score("zebra", {"zebras"}), "Lonely word") == ["ZEBRA"]


def test_every_card_either_hits_or_is_missed(score):
    scored = score("coffee")
    assert sorted([*{card.name for card in scored.cards}, *scored.missed]) == sorted(MULTIPLIERS)
