import re
import tomllib
from collections import Counter
from hashlib import sha256

import pytest

from tests.data.committed import DATA, text_of, tier_rows, words_in

UNWANTED = ("blocked", "rude", "grim")


@pytest.fixture(scope="module")
def tiers():
    return {word: tier for word, tier, _ in tier_rows()}


@pytest.fixture(scope="module")
def twins():
    return dict(line.split("\t") for line in text_of("spellings.tsv").splitlines())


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
        ("grim-words.txt", "[a-z]{3,}"),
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
    assert {tiers[word] for word in ["cliche", "hashtag", "meerkat"]} == {"uncommon"}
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


def test_a_word_is_on_one_list_at_most():
    listed = [word for kind in UNWANTED for word in words_in(f"{kind}-words.txt")]
    assert [word for word, count in Counter(listed).items() if count > 1] == []


def test_borderline_words_wait_unblocked():
    waiting = set(re.findall(r"^#(\w+)$", text_of("blocked-words.txt"), re.MULTILINE))
    assert "chink" in waiting
    assert not waiting & set(words_in("blocked-words.txt"))


def test_ordinary_words_are_on_neither_list():
    ordinary = """
        welfare kumquat spade guinea cracker pansy fairy queen gay lesbian black nip jig spice
        assess class cockpit peacock raccoon grape screw balls breast come pipe pico pinches moss
        fruit frog booty dong nancy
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


def test_british_modern_and_accented_words_are_accepted(tiers):
    expected = """
        favourite colourful kilometre neighbourhood organise anaesthetize cafe rainforest
        transgender sensei merch outro skatepark skateparks podcaster barista chippy footie
    """
    assert set(expected.split()) - tiers.keys() == set()


def test_everyday_words_and_their_forms_earn_no_rarity_bonus(tiers):
    everyday = """
        colour maths grey axe cafe laptop laptops sushi pizza giraffe crayon crayons apples hugged
    """
    assert {word for word in everyday.split() if tiers[word] != "common"} == set()


def test_a_name_does_not_make_its_namesake_familiar(tiers):
    assert "common" not in {tiers[word] for word in ["john", "peter", "harry", "japan", "mike"]}
    assert tiers["berlin"] in ("epic", "legendary")


def test_spellings_are_sorted_pairs_of_accepted_words(tiers, twins):
    assert list(twins) == sorted(twins)
    assert len(twins) == text_of("spellings.tsv").count("\n")
    assert {*twins, *twins.values()} <= tiers.keys()
    assert not twins.keys() & twins.values()


def test_regular_and_irregular_spellings_are_paired(twins):
    pairs = """
        colours/colors realised/realized centred/centered travelling/traveling grey/gray tyre/tire
        cheque/check pyjamas/pajamas mould/mold plough/plow aluminium/aluminum programme/program
        kerb/curb storey/story mum/mom manoeuvre/maneuver diarrhoea/diarrhea maths/math
    """
    expected = dict(pair.split("/") for pair in pairs.split())
    assert {british: twins.get(british) for british in expected} == expected


def test_lookalikes_are_not_paired(twins):
    assert not {"four", "tour", "prise", "spilled", "timbre", "analyses", "draughts"} & twins.keys()


def test_twins_share_a_tier_and_only_the_american_is_everyday(tiers, twins):
    assert [british for british, twin in twins.items() if tiers[british] != tiers[twin]] == []
    everyday = {word for word, _, flag in tier_rows() if flag == "1"}
    assert "color" in everyday
    assert not everyday & twins.keys()


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("blocked", "paleface palefaces mongolism mongolisms octoroon"),
        ("rude", "gypsy gypsies gipsy mick micks redneck voyeur pedo pedos pito mear"),
        ("grim", "torture torturing murderer murderers abuse abused suicide heroin corpses"),
    ],
)
def test_an_unwanted_word_is_on_its_list(kind, words):
    assert set(words.split()) - set(words_in(f"{kind}-words.txt")) == set()


@pytest.mark.parametrize("kind", UNWANTED)
def test_an_unwanted_word_takes_its_plural_and_its_twin_along(tiers, twins, kind):
    unwanted = {word for each in UNWANTED for word in words_in(f"{each}-words.txt")}
    listed = set(words_in(f"{kind}-words.txt")) & tiers.keys()
    related = {f"{word}s" for word in listed if not word.endswith("s")} & tiers.keys()
    related |= {word for pair in twins.items() if listed.intersection(pair) for word in pair}
    assert related - unwanted == set()


def test_grim_words_are_accepted_and_mild_ones_are_not_grim(tiers):
    grim = set(words_in("grim-words.txt"))
    assert grim <= tiers.keys()
    assert not grim & {"battle", "sword", "ghost", "dead", "skeleton"}


def test_no_theme_or_world_has_a_grim_word():
    paths = [*DATA.glob("themes/*/*.toml"), *DATA.glob("worlds/*.toml")]
    offered = {word for path in paths for word in tomllib.loads(path.read_text("utf-8"))["words"]}
    assert offered and not offered & set(words_in("grim-words.txt"))
