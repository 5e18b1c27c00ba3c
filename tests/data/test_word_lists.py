import re
from collections import Counter
from hashlib import sha256

import pytest

from tests.data.committed import DATA, text_of, tier_rows, words_in


@pytest.fixture(scope="module")
def tiers():
    return {word: tier for word, tier, _ in tier_rows()}


def test_enable1_is_the_original_list():
    text = text_of("enable1.txt.gz")
    assert text.count("\n") == 172_823
    assert sha256(text.encode()).hexdigest() == (
        "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"
    )


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("modern-words.txt", "[a-z]{2,}"),
        ("blocked-words.txt", "[a-z]{3,}"),
        ("rude-words.txt", "[a-zñ]{3,}"),
    ],
)
def test_a_list_has_one_plain_word_a_line_and_no_repeats(name, pattern):
    lines = text_of(name).split("\n")
    assert [line for line in lines if not re.fullmatch(f"|# .*|#?{pattern}", line)] == []
    assert [word for word, count in Counter(words_in(name)).items() if count > 1] == []


def test_every_word_has_one_row_of_tiers_so_none_is_both_modern_and_in_enable1():
    expected = sorted(words_in("enable1.txt.gz") + words_in("modern-words.txt"))
    assert [word for word, _, _ in tier_rows()] == expected
    assert len(set(expected)) == len(expected)


def test_the_readme_gives_the_size_of_each_tier(tiers):
    section = text_of("README.md").partition("## Tiers")[2]
    table = re.findall(r"^\| (\w+) \|.*\| ([\d,]+) \|$", section, re.MULTILINE)
    assert {tier: int(count.replace(",", "")) for tier, count in table} == Counter(tiers.values())


def test_everyday_words_are_the_best_known_part_of_the_common_tier():
    everyday = {word: tier for word, tier, flag in tier_rows() if flag == "1"}
    assert {flag for _, _, flag in tier_rows()} == {"0", "1"}
    assert set(everyday.values()) == {"common"}
    assert {"house", "water", "light"} <= everyday.keys()
    assert 3_900 < len(everyday) < 4_000


def test_familiar_words_score_no_rarity_and_obscure_ones_do(tiers):
    assert {tiers[word] for word in ["stone", "note", "tea", "star", "rain", "light"]} == {"common"}
    assert {tiers[word] for word in ["axe", "grey", "cafe", "selfie"]} == {"uncommon"}
    assert {tiers[word] for word in ["zax", "qat"]} == {"legendary"}


def test_junk_cannot_cascade(tiers):
    assert "common" not in {tiers[word] for word in ["hes", "ken", "sic", "wive", "baud"]}


def test_the_words_of_today_are_there():
    expected = "email blog emoji selfie podcast hashtag wifi meme app apps texted vlog"
    assert set(expected.split()) <= set(words_in("modern-words.txt"))


def test_letters_fragments_and_made_up_inflections_are_not(tiers):
    assert not {"a", "cs", "hoc", "nauseam", "babiest", "facsimileing"} & tiers.keys()


def test_no_modern_word_is_a_slur():
    assert not set(words_in("modern-words.txt")) & set(words_in("blocked-words.txt"))


def test_a_word_is_blocked_or_rude_but_not_both():
    assert not set(words_in("blocked-words.txt")) & set(words_in("rude-words.txt"))


def test_borderline_words_wait_unblocked():
    waiting = set(re.findall(r"^#(\w+)$", text_of("blocked-words.txt"), re.MULTILINE))
    assert "chink" in waiting
    assert not waiting & set(words_in("blocked-words.txt"))


def test_ordinary_words_are_on_neither_list():
    ordinary = """
        welfare kumquat spade guinea cracker pansy fairy queen gay lesbian black nip jig spice
        assess class cockpit peacock raccoon grape screw balls breast come pipe pico pinches moss
    """
    unwanted = words_in("blocked-words.txt") + words_in("rude-words.txt")
    assert not set(ordinary.split()) & set(unwanted)


def test_the_rude_list_covers_both_languages():
    assert {"shit", "fucking", "porn", "mierda", "coño", "cabron"} <= set(
        words_in("rude-words.txt")
    )


def test_the_readme_names_every_list_and_licence():
    paths = [*DATA.glob("*.txt"), *DATA.glob("*.gz"), *DATA.glob("licences/*")]
    names = [path.relative_to(DATA).as_posix() for path in paths]
    assert [name for name in names if name not in text_of("README.md")] == []
