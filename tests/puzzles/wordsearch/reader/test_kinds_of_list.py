from io import BytesIO
from zipfile import ZipFile

import pytest

from puzzles.wordsearch.engine.list_checks import by_grid_letters, list_notes
from puzzles.wordsearch.reader.word_lists import read_list
from wordgames.core.phrases import Complaint
from wordgames.lexicon.tables import write_xlsx

CLUED = {"oak": "a big tree", "fern": "a green plant", "moss": "it is soft"}
WORDS = ("knee", "knot", "wrap", "comb")


def rows(pattern, top=""):
    lines = (pattern.format(*pair, n=n) for n, pair in enumerate(CLUED.items(), 1))
    return top + "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [
        rows(
            "<b>{}</b>[sound:a.mp3]&nbsp;\t<div>{}</div>\twood", "#separator:tab\n#tags column:3\n"
        ),
        rows("Basic;Wood;{};{}", "#separator:Semicolon\n#notetype column:1\n#deck column:2\n"),
        rows("{1}|{0}", "#separator:Pipe\n#columns:Meaning|Word\n"),
        rows("W2-0{n}\t{}\t{}"),
        rows("W2-0{n},{},{}"),
        rows("Plants\t{}\t{}"),
        rows("{}\tn.\t{}"),
        rows("{},{},noun"),
        rows("{} - noun - {}"),
        *(rows("{},{}", top) for top in ("Front,Back\n", "Plants\nFrench,English\n")),
        rows("{},{}", "Word,Translation\n"),
        *(rows(line) for line in ("- **{}**: {}", "{n}. **{}:** {}", "* _{}_ - {}", "`{}`\t{}")),
        rows("| **{}** | {} |", "| Plant | What it is |\n|:--|--:|\n"),
        *(rows(f"{{}}{mark}{{}}") for mark in (" -> ", "=>", " → ", "///", " :: ", " / ", "    ")),
    ],
)
def test_words_and_clues_are_found_among_markup_and_other_columns(text):
    listed = read_list(text)
    assert (listed.words, listed.clues) == (tuple(CLUED), CLUED)


@pytest.mark.parametrize(
    "source",
    [
        "1- knee\n2- knot\n3- wrap\n4- comb",
        "1-knee\n2-knot\n3-wrap\n4-comb",
        "knee (n.)\nknot (n., v.)\nwrap v.\ncomb [noun]",
        "Week 3 spellings: 1. knee 2. knot 3. wrap 4. comb",
        "1\tknee\t3\twrap\n2\tknot\t4\tcomb",
        "No.,Word,No.,Word\n1,knee,3,wrap\n2,knot,4,comb",
        "1 knee   3 wrap\n2 knot   4 comb",
        write_xlsx([["1", "knee", "3", "wrap"], ["2", "knot", "4", "comb"]]),
        "knee ______\nknot ______\nwrap ......\ncomb______\nPage 1 of 2",
        "knee\t_____\nknot\t_____\nwrap\t_____\ncomb\t_____\n© 2026 Oak School",
        "knee\tknot\twrap\ncomb",
    ],
    ids=lambda source: source[:24] if isinstance(source, str) else "xlsx",
)
def test_a_worksheet_gives_its_words_alone(source):
    listed = read_list(source)
    assert (listed.words, listed.clues) == (WORDS, {})


@pytest.mark.parametrize(
    "text", ["answer\ncat\ndog", "Term\nCat\nDog", "word, cat, dog", "answer: a reply\ncat: a pet"]
)
def test_a_first_word_that_could_be_a_header_is_a_word(text):
    listed = read_list(text)
    assert text.startswith(listed.words[0])
    assert "not as a header" in str(listed.notes[-1])


def test_an_ending_in_brackets_is_part_of_its_word():
    listed = read_list("accident(ally)\ncat")
    assert not listed.clues
    assert "ACCIDENTALLY" in str(list_notes(listed.words)[0])


@pytest.mark.parametrize("word", ["नदी", "น้ำ", "பால்", "שָׁלוֹם"])
def test_a_word_that_would_lose_its_marks_is_refused(word):
    with pytest.raises(Complaint, match="marks on its letters"):
        by_grid_letters([word])


def test_words_written_right_to_left_get_a_note():
    assert "left to right" in str(list_notes(["ילד", "בית"])[0])


def test_a_strict_workbook_is_refused_by_name():
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        strict = '<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"/>'
        archive.writestr("xl/workbook.xml", strict)
    with pytest.raises(Complaint, match="Strict Open XML"):
        read_list(file.getvalue())
