import random
import re
import tomllib
from collections import Counter

import pytest
from derive.definitions.model import Row
from derive.labelled import LABELS

from tests.data.committed import DATA, text_of, tier_rows, words_in
from wordgames.lexicon.glosses import holds_any, is_unfit

SAMPLE_SEED = 3


@pytest.fixture(scope="module")
def rows():
    lines = text_of("definitions.tsv.gz").splitlines()
    found = {row.word: row for row in (Row(*line.split("\t")) for line in lines)}
    assert list(found) == sorted(found)
    assert len(found) == len(lines)
    return found


def shown(word, rows):
    row = rows[word]
    if row.kind == "entry":
        return row.text
    label = f"{row.text} {row.lemma}" if row.kind == "form" else row.text
    return f"{label}: {row.gloss or rows[row.lemma].text}"


def test_enough_of_enable_is_defined_with_parts_counted_apart(rows):
    kinds = Counter(rows[word].kind for word in words_in("enable1.txt.gz") if word in rows)
    assert kinds["entry"] + kinds["form"] >= 130_000
    assert kinds["entry"] + kinds["form"] + kinds["parts"] >= 155_000


def test_every_planted_and_theme_word_has_a_real_definition(rows):
    wanted = {word for word, tier, _ in tier_rows() if tier == "common"}
    for path in DATA.glob("themes/*/*.toml"):
        wanted |= set(tomllib.loads(path.read_text(encoding="utf-8"))["words"])
    wanted -= set(words_in("blocked-words.txt"))
    assert {word for word in wanted if word not in rows or rows[word].kind == "parts"} == set()


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("bat", "mammal"),
        ("stone", "mineral"),
        ("are", "present tense of be: to exist"),
        ("was", "past tense of be"),
        ("rose", "shrubs"),
        ("he", "man, boy"),
        ("wrens", "plural of wren: any of several small"),
        ("stoned", "past tense of stone: kill by throwing"),
        ("canned", "past tense of can: preserve"),
        ("seed", "plant ovule"),
        ("child", "young person"),
        ("ceiling", "overhead"),
        ("blasted", "explosives"),
        ("rendering", "performance"),
        ("pounds", "unit of weight"),
        ("outjutting", "to jut out"),
        ("dewatering", "to remove the water from"),
        ("routinization", "routinize + -ation"),
        ("reglaze", "re- + glaze: to glaze again"),
    ],
)
def test_the_sense_shown_is_the_everyday_one(rows, word, meaning):
    assert meaning in shown(word, rows)


def test_no_row_holds_a_blocked_word_nor_a_rude_one_unless_it_is_rude(rows):
    blocked, rude = set(words_in("blocked-words.txt")), set(words_in("rude-words.txt"))
    improper = blocked | rude
    for word, row in rows.items():
        said = " ".join([word, shown(word, rows), row.example, row.synonyms])
        assert not holds_any(said, blocked if word in rude else improper), row


def test_every_row_is_well_formed(rows):
    accepted = {word for word, *_ in tier_rows()}
    markup = re.compile(r"[{}\[\]\\]|  |\.$")
    for row in rows.values():
        assert row.word in accepted
        assert row.pos
        assert 0 < len(row.text) <= 180
        assert len(row.gloss) <= 180
        assert not markup.search(row.gloss or row.text), row
        assert row.synonyms.count(",") < 6
        if row.kind == "entry":
            assert not row.lemma
            assert not is_unfit(row.text), row
        else:
            assert row.lemma in accepted
            assert row.gloss or rows[row.lemma].kind == "entry"


def test_the_judged_sample_is_the_seeded_draw_and_what_the_file_says(rows):
    lines = (LABELS / "definitions-judged.tsv").read_text(encoding="utf-8").splitlines()
    judged = [line.split("\t") for line in lines if not line.startswith("#")]
    drawn = random.Random(SAMPLE_SEED).sample(sorted(rows), 200)
    assert [word for word, *_ in judged] == sorted(drawn)
    assert [text for _, _, _, text in judged] == [shown(word, rows) for word, *_ in judged]
    right = sum(verdict == "right" for _, verdict, *_ in judged)
    manual = (DATA.parent / "docs" / "dictionary.md").read_text(encoding="utf-8")
    assert f"{right} of 200" in manual
    assert f"Random({SAMPLE_SEED})" in manual
