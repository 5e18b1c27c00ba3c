import pytest
from derive.errors import BuildError
from derive.labelled import LABELS, read_tiers, read_words
from derive.modern import modern_words
from derive.scowl import scowl_levels
from derive.tiers import tier_of, tier_rows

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
    assert {word: tiers.get(word) for word in labelled} == labelled
    assert not read_words(LABELS / "rejected.txt") & tiers.keys()
