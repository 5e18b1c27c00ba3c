from io import BytesIO

import pytest
from derive.errors import BuildError
from derive.frequency import unpack
from derive.labelled import LABELS, read_reasons, read_tiers
from derive.modern import modern_words
from derive.scowl import british_levels, every_level, names, scowl_levels
from derive.spellings import Irregulars, read_irregulars, twins
from derive.tiers import tier_of, tier_rows, tiers_by_use

from tests.data import committed


def test_a_word_takes_its_lowest_level_among_the_plain_american_lists():
    lists = {
        "english-words.35": "owl\ncat\ncafé\nowl's\nOK\n",
        "american-words.10": "cat\ncolor\n",
        "english-words.70": "cat\n",
        "british-words.10": "colour\n",
        "english-abbreviations.10": "etc\n",
    }
    files = {f"usr/share/dict/scowl/{name}": text.encode() for name, text in lists.items()}
    assert scowl_levels(files) == {"owl": 35, "cat": 10, "color": 10}


@pytest.mark.parametrize(
    ("tier", "levels"),
    [
        ("common", [10, 20]),
        ("uncommon", [35]),
        ("rare", [40, 50, 55, 60]),
        ("epic", [70]),
        ("legendary", [80, 95, None]),
    ],
)
def test_levels_fall_into_tiers(tier, levels):
    assert {tier_of(level) for level in levels} == {tier}


def test_a_label_overrules_the_level_and_a_demoted_word_is_not_everyday():
    levels = {"cat": 10, "hes": 10, "yeti": 20}
    rows = tier_rows({"zax", "axe", *levels}, levels, {"hes": "rare", "axe": "common"})
    assert rows == [
        "axe\tcommon\t0",
        "cat\tcommon\t1",
        "hes\trare\t0",
        "yeti\tcommon\t0",
        "zax\tlegendary\t0",
    ]


def test_a_tier_for_no_word_is_refused():
    with pytest.raises(BuildError, match="tpyo"):
        tier_rows({"cat"}, {}, {"tpyo": "rare"})


LEVELS = {"cat": 10, "blog": 35, "meme": 50, "hoc": 50, "blag": 55}


def test_modern_words_are_familiar_ones_that_enable1_lacks():
    assert modern_words({"cat"}, LEVELS, {"hoc"}, {"wifi"}) == ["blog", "meme", "wifi"]


@pytest.mark.parametrize(
    ("rejected", "added"), [({"blag"}, set()), (set(), {"cat"}), (set(), {"blog"})]
)
def test_a_label_that_does_nothing_is_refused(rejected, added):
    with pytest.raises(BuildError, match=min(rejected | added)):
        modern_words({"cat"}, LEVELS, rejected, added)


def test_label_lists_skip_comments_and_blank_lines(tmp_path):
    path = tmp_path / "labels.txt"
    path.write_text("# why\n\nrare vlog zine  # new\ncommon email\n")
    assert read_tiers(path) == {"vlog": "rare", "zine": "rare", "email": "common"}


@pytest.mark.parametrize(
    ("text", "fault"),
    [("mythic vlog", "not one of"), ("rare vlog\nepic vlog", "twice"), ("rare Wi-Fi", "a to z")],
)
def test_a_bad_label_is_named(tmp_path, text, fault):
    path = tmp_path / "labels.txt"
    path.write_text(text)
    with pytest.raises(BuildError, match=f"labels.txt: .*{fault}"):
        read_tiers(path)


def test_the_committed_files_were_rebuilt_since_the_labels_changed():
    tiers = {word: tier for word, tier, _ in committed.tier_rows()}
    labelled = read_tiers(LABELS / "added.txt") | read_tiers(LABELS / "retiered.txt")
    paired = set(committed.words_in("spellings.tsv"))  # These may have their twin's tier.
    assert labelled.keys() <= tiers.keys()
    assert {word for word, tier in labelled.items() if tiers[word] != tier} <= paired
    assert not read_reasons(LABELS / "rejected.txt").keys() & tiers.keys()


def test_british_variant_and_accented_spellings_have_levels_but_are_not_common():
    lists = {
        "english-words.20": "café\ndisk\n",
        "british-words.10": "colour\n",
        "british_variant_1-words.10": "almanack\ndisk\n",
        "variant_3-words.10": "kat\n",
        "english-upper.35": "Berlin\n",
    }
    files = {f"usr/share/dict/scowl/{name}": text.encode() for name, text in lists.items()}
    assert every_level(files) == {"cafe": 35, "disk": 20, "colour": 35, "almanack": 50}
    assert british_levels(files) == {"colour": 10, "almanack": 10}
    assert names(files) == {"berlin": 35}


def test_use_lifts_a_word_but_not_a_name_an_abbreviation_or_to_common():
    levels = {"tofu": 50, "john": 40, "sec": 50, "pond": 35, "bora": 80, "dirndl": 50}
    zipf = dict.fromkeys(levels, 5.0) | {"dirndl": 1.5}
    assert tiers_by_use(levels, levels, zipf, {"john": 10}) == {"tofu": "uncommon", "bora": "epic"}


def test_twins_take_the_commoner_tier_and_only_the_american_is_everyday():
    levels = {"color": 10, "colour": 10, "mom": 50, "mum": 50}
    rows = tier_rows(levels, levels, {"mum": "common"}, {"colour": "color", "mum": "mom"})
    assert rows == ["color\tcommon\t1", "colour\tcommon\t0", "mom\tcommon\t0", "mum\tcommon\t0"]


def test_twins_come_from_rules_stems_and_pairs_less_the_false(tmp_path):
    path = tmp_path / "spellings.txt"
    path.write_text("stems grey/gray\npairs mum/mom\nfalse prise\n")
    british = {"colourise", "greyish", "prise", "bloke"}
    american = {"colorize", "grayish", "prize"}
    found = twins(british, american, read_irregulars(path))
    assert found == {"colourise": "colorize", "greyish": "grayish", "mum": "mom"}
    assert twins(british, american, Irregulars()) == {"colourise": "colorize", "prise": "prize"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("nouns: fox pony toy", "fox foxes pony ponies toy toys"),
        ("verbs: hug bake", "hug hugs hugged hugging bake bakes baked baking"),
        ("verbs: sew dry", "sew sews sewed sewing dry dries dried drying"),
        ("adjectives: icy ripe", "icy icier iciest ripe riper ripest"),
    ],
)
def test_a_labelled_lemma_brings_its_inflections(tmp_path, line, words):
    path = tmp_path / "labels.txt"
    path.write_text(f"common {line}\n")
    assert list(read_tiers(path)) == words.split()


def test_an_exception_needs_a_reason(tmp_path):
    path = tmp_path / "rejected.txt"
    path.write_text("part of a phrase: hoc situ\n")
    assert read_reasons(path) == {"hoc": "part of a phrase", "situ": "part of a phrase"}
    path.write_text("hoc\n")
    with pytest.raises(BuildError, match="no reason"):
        read_reasons(path)


def test_messagepack_is_read_as_far_as_wordfreq_uses_it():
    packed = b"\x92\x81\xa1v\x01\xdc\x00\x02\xa3owl\xd9\x03cat"
    assert unpack(BytesIO(packed)) == [{"v": 1}, ["owl", "cat"]]
    with pytest.raises(BuildError, match="0xc0"):
        unpack(BytesIO(b"\xc0"))
