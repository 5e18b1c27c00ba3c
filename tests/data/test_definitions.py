import random
import re
import tomllib
from collections import Counter

import pytest
from derive.definitions import written
from derive.labelled import LABELS

from tests.data.committed import DATA, text_of, tier_rows, words_in
from wordgames.lexicon import data_files
from wordgames.lexicon.glosses import holds_any, is_unfit
from wordgames.lexicon.models import Definition
from wordgames.lexicon.sensitive import is_demeaning, is_mature

COLUMNS = "kind pos text lemma example synonyms source gloss mature british american further"
THEMES = [tomllib.loads(path.read_text(encoding="utf-8")) for path in DATA.glob("themes/*/*.toml")]
MANUAL = (DATA.parent / "docs" / "dictionary.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def rows():
    found = {
        word: Definition(word=word, **dict(zip(COLUMNS.split(), cells, strict=True)))
        for word, cells in data_files.definitions(DATA).items()
    }
    assert list(found) == sorted(found)
    assert len(found) == len(text_of("definitions.tsv.gz").splitlines())
    return found


@pytest.fixture(scope="module")
def senses(rows):
    return {word: row.senses_with(rows.get(row.lemma)) for word, row in rows.items()}


@pytest.fixture(scope="module")
def common(rows):
    return sorted(word for word, tier, _ in tier_rows() if tier == "common" and word in rows)


def shown(row, senses):
    grammar = {"form": f" ({row.text} {row.lemma})", "parts": f" ({row.text})"}.get(row.kind, "")
    return senses[row.word][0].text + grammar


def judged(name):
    lines = (LABELS / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def test_the_words_with_a_real_definition_only_grow(rows):
    kinds = Counter(rows[word].kind for word in words_in("enable1.txt.gz") if word in rows)
    real = kinds["entry"] + kinds["form"]
    assert real >= 132_600
    assert real + kinds["parts"] >= 155_000
    assert f"{real:,}" in MANUAL


def test_every_common_and_theme_word_leads_with_a_learners_sense_and_its_example(senses):
    learners = written.read(DATA / written.LEARNERS)
    plain = {sense.text for entry in learners.values() for sense in entry}
    wanted = {word for word, tier, _ in tier_rows() if tier == "common"}
    wanted |= {word for theme in THEMES for word in theme["words"]}
    wanted -= set(words_in("blocked-words.txt"))
    chief = {word: senses[word][0] for word in wanted}
    assert {
        word for word, one in chief.items() if one.text not in plain or not one.example
    } == set()


def test_a_themes_cue_picks_a_sense_other_than_the_chief_one(senses):
    cues = [pair for theme in THEMES for pair in theme.get("senses", {}).items()]
    assert ("crane", "bird") in cues or "bird" in senses["crane"][0].text
    assert len(cues) > 50
    for word, cue in cues:
        holding = [cue in sense.text.lower() for sense in senses[word]]
        assert any(holding[1:]), word
        assert not holding[0], word


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("are", "(present tense of be)"),
        ("rose", "flower"),
        ("wrens", "bird"),
        ("wrens", "(plural of wren)"),
        ("seed", "plant"),
        ("hand", "arm"),
        ("tablet", "computer"),
        ("viola", "instrument"),
        ("nappy", "bab"),
        ("autism", "brain"),
        ("drone", "aircraft"),
    ],
)
def test_the_sense_shown_is_the_everyday_one(rows, senses, word, meaning):
    assert meaning in shown(rows[word], senses)


def test_a_british_spelling_has_its_twins_meaning_and_each_names_the_other(rows, senses):
    assert senses["colour"][0].text == senses["color"][0].text
    assert (rows["colour"].american, rows["color"].british) == ("color", "colour")


def test_no_row_holds_a_blocked_word_nor_a_rude_one_unless_it_is_rude(rows, senses):
    blocked, rude = set(words_in("blocked-words.txt")), set(words_in("rude-words.txt"))
    improper = blocked | rude
    for word, row in rows.items():
        parts = (part for sense in senses[word] for part in (sense.text, sense.example))
        said = " ".join([word, row.text, row.lemma, row.synonyms, *parts])
        assert not holds_any(said, blocked if word in rude else improper), word


def test_no_sense_demeans_or_only_names_a_prefix_and_a_sexual_one_is_marked(rows, senses):
    for word, meanings in senses.items():
        for sense in meanings:
            assert "prefix means" not in sense.text, word
            assert sense.mature or not is_mature(sense.text), word
    quoted = (row for row in rows.values() if row.source != "model")
    assert [row.word for row in quoted if is_demeaning(row.example)] == []


def test_every_row_is_well_formed(rows):
    accepted = {word for word, *_ in tier_rows()}
    markup = re.compile(r"[{}\[\]\\]|  |\.$")
    for word, row in rows.items():
        assert word in accepted
        assert row.pos
        assert 0 < len(row.text) <= 180
        assert len(row.gloss) <= 180
        assert not markup.search(row.gloss or row.text), word
        assert row.synonyms.count(",") < 6
        if row.kind == "entry":
            assert not row.lemma
            assert row.source == "model" or not is_unfit(row.text), word
        else:
            assert row.lemma in accepted
            assert row.gloss or rows[row.lemma].kind == "entry"


@pytest.mark.parametrize(("name", "seed", "least"), [("definitions", 17, 190), ("common", 18, 194)])
def test_a_judged_sample_is_the_seeded_draw_and_what_the_file_says(
    rows, senses, common, name, seed, least
):
    sample = judged(f"{name}-judged.tsv")
    drawn = random.Random(seed).sample(common if name == "common" else list(rows), 200)
    assert [(row[0], row[-1]) for row in sample] == [
        (word, shown(rows[word], senses)) for word in sorted(drawn)
    ]
    right = sum(verdict == "right" for _, verdict, *_ in sample)
    assert right >= least
    assert f"{right} of 200" in MANUAL
    assert f"Random({seed})" in MANUAL
