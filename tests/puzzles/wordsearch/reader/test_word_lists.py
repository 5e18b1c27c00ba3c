import random

import pytest

from puzzles.wordsearch.reader.word_lists import as_text, read_list
from wordgames.core.phrases import Complaint
from wordgames.lexicon.tables import write_xlsx

WORDS = ("comet", "león", "black hole", "orbit")
CLUES = {"comet": "icy, with a tail", "orbit": "a path"}


@pytest.mark.parametrize(
    "source",
    [
        "comet\r\nleón\r\n\r\nblack hole\r\norbit\r\n",
        "comet, león, black hole, orbit",
        "comet, león, black hole, and orbit.",
        "comet,\nleón,\nblack hole,\norbit",
        "comet\nleón, black hole\norbit",
        "• comet\n• león\n• black hole\n• orbit",
        "1.\tcomet\n2.\tleón\n3.\tblack hole\n4.\torbit",
        "1. comet 2. león 3. black hole 4. orbit",
        "1. comet   3. black hole\n2. león   4. orbit",
        "1. comet\t3. black hole\n2. león\t4. orbit",
        *("\n".join(WORDS).encode(name) for name in ("cp1252", "utf-8-sig", "utf-16", "utf-32")),
        write_xlsx([["Palabra"], *([word] for word in WORDS)]),
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(source):
    listed = read_list(source)
    assert (listed.words, listed.clues) == (WORDS, {})


@pytest.mark.parametrize(
    "source",
    [
        "comet: icy, with a tail\norbit - a path",
        "comet:icy, with a tail\norbit=a path",
        "comet- icy, with a tail\norbit -a path",
        "comet\ticy, with a tail\norbit\ta path",
        'Clue,Answer\n"icy, with a tail",comet\na path,orbit',
        write_xlsx(CLUES.items()),
    ],
)
def test_clues_are_read_however_they_are_set_off(source):
    assert read_list(source).clues == CLUES


@pytest.mark.parametrize(
    "text",
    [
        "Week 5 spelling\ncat\ndog\nfox",
        "Week 5 spelling: cat, dog, fox",
        "# Week 5 spelling\n- cat\n- dog\n- fox",
    ],
)
def test_a_heading_is_the_title(text):
    listed = read_list(text)
    assert (listed.title, listed.words) == ("Week 5 spelling", ("cat", "dog", "fox"))


def test_columns_of_words_are_all_words_if_there_are_no_clues():
    assert read_list("cat\tdog\nfox\towl", with_clues=False).words == ("cat", "dog", "fox", "owl")


@pytest.mark.parametrize(
    ("text", "words", "clues"),
    [
        ("cat: pet", ("cat",), {"cat": "pet"}),
        ("pizza, soup, fish and chips", ("pizza", "soup", "fish and chips"), {}),
        ("perro, dog\ngato, cat", ("perro", "gato"), {"perro": "dog", "gato": "cat"}),
        ("T-shirt\n10:30\nDr. No", ("T-shirt", "10:30", "Dr. No"), {}),
        ("1. ten: after 9. Even\n2. six", ("ten", "six"), {"ten": "after 9. Even"}),
    ],
)
def test_lists_that_look_like_others(text, words, clues):
    listed = read_list(text)
    assert (listed.words, listed.clues) == (words, clues)


def test_every_repeat_is_told():
    listed = read_list("bat: it flies\npapa\nBat: it hits\npapá\naño\nano")
    assert listed.words == ("bat", "papa", "año", "ano")
    assert listed.clues == {"bat": "it flies / it hits"}
    assert [str(note) for note in listed.notes[-3:]] == [
        "“Bat” is repeated in the list. It is used once.",
        "“papá” was left out: in a grid it has the same letters as “papa”.",
        "“bat” has several clues, which were joined.",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("word,clue\ncat,a pet\n,barks", "Row 3 has the clue “barks” but no word"),
        (b"%PDF-1.7", "That is a PDF, which can’t be read. Save it as"),
        (" \n", "empty"),
        ("cat\n" * 600, "too long"),
    ],
    ids=["no word", "pdf", "empty", "long"],
)
def test_a_bad_list_is_named(source, message):
    with pytest.raises(Complaint, match=message):
        read_list(source)


def test_a_list_survives_the_text_box():
    chance = random.Random(6)
    pool = ["word", "Spelling list", "3 little pigs", "E. coli", "one two three four", "cat", "42"]
    pool += ["and so", "rock and roll", "a, b", "re:do", "10:30"]
    texts = ["a, b, c", 'say "hi"', "1. first", "=1+1", "ends:", "x - y"]
    for _ in range(300):
        words = tuple(chance.sample(pool, chance.randint(1, 4)))
        clues = {word: chance.choice(texts) for word in words if chance.random() < 0.4}
        again = read_list(as_text(words, clues))
        assert (again.words, again.clues) == (words, clues)


@pytest.mark.parametrize(
    ("text", "words", "clues"),
    [
        ("knight (a soldier)\ncastle", "knight castle", {"knight": "a soldier"}),
        ("knight (a brave soldier)", "knight", {"knight": "a brave soldier"}),
        ("Knight (a brave soldier)\nMoat\nKeep", "Knight Moat Keep", {"Knight": "a brave soldier"}),
        ("knight [bold, armed]\nmoat", "knight moat", {"knight": "bold, armed"}),
        (
            "knight (bold, armed, old), moat, keep",
            "knight moat keep",
            {"knight": "bold, armed, old"},
        ),
        ("knight(a soldier)\nfriend(s)", "knight friend(s)", {"knight": "a soldier"}),
        ("knight (n.): a soldier", "knight", {"knight": "(n.) a soldier"}),
        ("(to) run\nwalk", "run walk", {}),
        ("busy/business\n24/7\nkm/h\namigo/a", "busy business 24/7 km/h amigo", {}),
        ("to / too / two", "to too two", {}),
        ("grey/gray: dull", "grey gray", {"grey": "dull", "gray": "dull"}),
        ("cat: The ___ sat\nscore: 20", "cat score", None),
    ],
)
def test_brackets_hold_a_clue_and_slashes_part_words(text, words, clues):
    listed = read_list(text)
    assert listed.words == tuple(words.split())
    assert listed.clues == (
        dict(line.split(": ") for line in text.split("\n")) if clues is None else clues
    )
    again = read_list(as_text(listed.words, listed.clues))
    assert (again.words, again.clues) == (listed.words, listed.clues)


def test_brackets_are_dropped_and_told_if_the_list_has_no_clues():
    listed = read_list("knight (n.)\nmoat", with_clues=False)
    assert (listed.words, listed.clues) == (("knight", "moat"), {})
    assert list(map(str, listed.notes)) == ["“knight (n.)” was read as “knight”."]


@pytest.mark.parametrize(
    ("text", "title", "told"),
    [
        (
            "Name: ________\nDate: ______\nSpelling List 5\n• there\n• friend\n• people",
            "Spelling List 5",
            ["Name: ________", "Date: ______", "Spelling List 5"],
        ),
        ("Name: ___ Date: __/__\nthere, friend, people", "", ["Name: ___ Date: __/__"]),
        ("Nombre ____\nthere\nfriend\npeople\nScore: __/10", "", ["Nombre ____", "Score: __/10"]),
        ("Name:\nthere\nfriend\npeople", "", ["Name:"]),
        ("Week 3\nthere\nfriend\nWeek 4\npeople", "Week 3", ["Week 3", "Week 4"]),
        ("there\nfriend\nWeek 4 - Us\npeople", "", ["Week 4 - Us"]),
        ("there\nfriend\nBonus words\npeople", "", ["Bonus words"]),
        ("there\nWeek 4: friend, people", "", ["Week 4"]),
        *(
            (f"{title}\nthere\nfriend\npeople", title, [title])
            for title in (
                "Year 4 Spellings – Week 3",
                "Year 4 Spellings: Week 3",
                "Spellings, Week 3",
            )
        ),
    ],
)
def test_a_worksheets_other_lines_are_left_out_and_told(text, title, told):
    listed = read_list(text)
    assert (listed.title, listed.words, listed.clues) == (title, ("there", "friend", "people"), {})
    left_out = [str(note) for note in listed.notes if "left out" in str(note)]
    assert [note.split("“")[1].split("”")[0] for note in left_out] == told


def test_a_list_of_school_years_has_no_headings():
    assert read_list("Year 1\nYear 2\nYear 3").words == ("Year 1", "Year 2", "Year 3")
