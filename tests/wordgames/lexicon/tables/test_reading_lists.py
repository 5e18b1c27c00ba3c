import pytest

from wordgames.lexicon.tables import BadTable, Column, Limits, read_table

COLUMNS = (Column("word", ("term",)), Column("clue", ("hint",), prose=True))
WORDS = ["wren", "piñata", "ice cream", "4x4"]
CLUED = [("wren", "a small, brown bird"), ("piñata", "it is hit"), ("owl", "")]


def read(source, columns=COLUMNS, **limits):
    return read_table(source, columns, Limits(**limits))


def cells(source, columns=COLUMNS):
    return [tuple(row.cells.values()) for row in read(source, columns).rows]


def words(source, columns=COLUMNS):
    return [row[0] for row in cells(source, columns)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_encoding_and_line_ending_gives_the_same_words(encoding, ending):
    assert words(ending.join(WORDS).encode(encoding)) == WORDS


def test_another_alphabet_is_read_in_utf_16():
    assert words("кошка\nсобака".encode("utf-16")) == ["кошка", "собака"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("text", ["\n".join(WORDS), "кошка\nсобака"])
def test_utf_16_or_32_with_no_mark_is_refused_and_not_misread(text, encoding):
    with pytest.raises(BadTable, match=r"isn’t text.*Save it as"):
        words(text.encode(encoding))


def test_a_third_column_with_no_header_is_not_more_words():
    assert cells("wren\tbird\ta\nfox\tmammal\tb") == [("wren", "bird"), ("fox", "mammal")]


@pytest.mark.parametrize("text", ["limón\n", "TÍO\n", "ÑU", "CAÑÓN\n", "azúcar\r\nñu\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_very_short_list_keeps_its_accents(text, encoding):
    assert words(text.encode(encoding)) == text.split()


@pytest.mark.parametrize(
    "text",
    [
        "wren, piñata, ice cream, 4x4",
        "wren;piñata;ice cream;4x4;",
        "wren\tpiñata\tice cream\t4x4",
        "wren, piñata, ice cream,\n4x4",
        "Words: wren, piñata, ice cream, 4x4",
        "Week 3: wren, piñata, ice cream, 4x4",
        "Spelling list\nwren, piñata, ice cream, 4x4",
        "1. wren, 2. piñata, 3. ice cream, 4. 4x4",
        "1. wren\n2) piñata\n(3) ice cream\n4.\t4x4",
        "1 wren\n2 piñata\n3 ice cream\n4 4x4",
        "1: wren\n2: piñata\n3 - ice cream\n4 - 4x4",
        "1,wren\n2,piñata\n3,ice cream\n4,4x4",
        "1\twren\n2\tpiñata\n3\tice cream\n4\t4x4",
        "a) wren\nb) piñata\nc) ice cream\nd) 4x4",
        "• wren\n- piñata\n* ice cream\n\uf0b7\t4x4",
        "-wren\n-piñata\n-ice cream\n-4x4",
        "\n\nwren\n\n  piñata \n,,\n\tice cream\n4x4\n\n",
        "\ufeffwr\u200ben\u00a0\npin\u0303ata\nice\u00a0 cream\n4x4\x1a",
        "\"wren\"\n'piñata'\n“ice cream”\n4x4",
        "WORD\nwren\npiñata\nice cream\n4x4",
        "Birds\nWords\nwren\npiñata\nice cream\n4x4",
        "Things\n\nwren\npiñata\nice cream\n4x4",
        "Things\n1. wren\n2. piñata\n3. ice cream\n4. 4x4",
        "Week 3, Mrs Lee\nwren\npiñata\nice cream\n4x4",
        "# mine\nEasy:\nwren\npiñata\n-----\nHard:\nice cream\n4x4",
        "No.;Word\n1.;wren\n2.;piñata\n3.;ice cream\n4.;4x4",
        "#,Word\n1,wren\n2,piñata\n3,ice cream\n4,4x4",
        "```text\nwren\npiñata\nice cream\n4x4\n```",
        ",wren,\n,piñata,\n,ice cream,\n,4x4,",
    ],
)
def test_a_list_of_words_is_read_however_it_is_laid_out(text):
    assert cells(text) == [(word,) for word in WORDS]


@pytest.mark.parametrize(
    "text",
    [
        'word,clue\nwren,"a small, brown bird"\npiñata,it is hit\nowl,',
        "word,clue\nwren,a small, brown bird\npiñata,it is hit\nowl",
        'wren,"a small,\nbrown bird"\npiñata,it is hit\nowl',
        "wren, a small, brown bird\npiñata, it is hit\nowl",
        "sep=;\nTerm;Hint\nwren;a small, brown bird\npiñata;it is hit\nowl;",
        "Birds;\nMade on Monday;\n;\nCLUE;WORD\na small, brown bird;wren\nit is hit;piñata\n;owl",
        "My list, part two\nwren\ta small, brown bird\npiñata\tit is hit\nowl",
        "wren - a small, brown bird\npiñata – it is hit\nowl",
        "Week 3: Birds\n1. wren: a small, brown bird\n2. piñata: it is hit\n3. owl",
        "|Word|Clue|\n|---|---|\n| wren | a small, brown bird |\n| piñata | it is hit |\n| owl |",
    ],
)
def test_a_clue_stays_with_its_word(text):
    assert cells(text) == CLUED


@pytest.mark.parametrize(
    "entries",
    [
        ["wren", "word", "owl"],
        ["Wren", "Word", "Owl"],
        ["Statue of Liberty", "Paris", "Rome"],
        ["3 little pigs", "E. coli", "-ish", "3.14", "1066", "x-ray", "o'clock", "'tis", "10:30"],
        ["true", "null", "nan", "none"],
        ["кошка", "γάτα", "猫", "می\u200cخواهم"],
        ['"wren', "owl", 'jay"s'],
    ],
)
def test_an_entry_is_not_taken_for_a_title_a_header_or_a_number(entries):
    assert words("\n".join(entries)) == entries


def test_a_run_of_words_may_start_with_the_word_word():
    assert words("word, sentence, letter") == ["word", "sentence", "letter"]


def test_one_line_with_only_spaces_is_a_list():
    assert words("wren owl jay crow") == ["wren", "owl", "jay", "crow"]


def test_a_second_column_is_known_by_its_choices():
    columns = (Column("word"), Column("tier", choices={"rare"}))
    assert cells("wren,rare", columns) == [("wren", "rare")]
    assert words("wren,owl\njay,crow", columns) == ["wren", "owl", "jay", "crow"]


def test_rows_keep_the_numbers_of_their_lines_and_what_is_left_out_is_noted():
    table = read('My birds\n\nword,clue,age\nwren,"small\nbird",1\n\nowl,wise,2,3')
    assert [(row.number, row.overflows) for row in table.rows] == [(4, False), (7, True)]
    assert table.notes == [
        "Row 1, “My birds”, was left out as a title or a comment.",
        "These columns were left out: “age”.",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"", "is empty"),
        (" \n,,\n", "is empty"),
        ("word,clue", "only headings"),
        ("word,term,clue\na,b,c", "two columns for the word"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (bytes(range(256)) * 4, "isn’t text"),
        (b"wren\nowl\0\njay", "row 2 has binary data"),
        (b"wren\nowl\0\njays", "row 2 has binary data"),
        (b"wren\n" * 200_100, "The limit is 200,000 rows"),
        (b"wren," * 200_001, "The limit is 200,000 rows"),
        ("ñ" * 2_700_000, "The limit is 5 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_read_is_refused_with_the_cause(source, message):
    with pytest.raises(BadTable, match=message):
        read(source)


def test_titles_and_empty_rows_do_not_count_towards_the_limit():
    assert len(read("My list\nword\n" + "wren\n\n\n" * 30, rows=30).rows) == 30


@pytest.mark.parametrize(
    ("text", "word"),
    [("cat:{}pet", "cat: pet"), ("Words:{}cat", "Words: cat"), ("{}cat", "cat"), ("cat{}", "cat")],
)
def test_a_very_long_run_of_spaces_does_not_hang_the_reader(text, word):
    # A pattern that backtracks over the run takes hours at this length.
    table = read_table(text.format(" " * 2_000_000), [Column("word")], Limits())
    assert [row.cells["word"] for row in table.rows] == [word]
