from urllib.parse import urlencode

import pytest

from puzzles.grid import DIRECTIONS, RIGHT, full_lines, spell
from puzzles.wordsearch import class_sets
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.maker import Order, make, teacher_key
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.views import printing
from tests.puzzles.wordsearch.playing import soup, texts
from tests.puzzles.wordsearch.printing.pdfs import grid, pages, text
from wordgames.lexicon.models import BlockedWord

pytestmark = pytest.mark.django_db
PAGE, PDF, BIRDS = "/wordsearch/print/", "/wordsearch/print/pdf/", "animals/birds"
WORDS = ("badger", "otter", "weasel", "stoat")


def made(title="Mustelids", words=WORDS, clues=None, directions=DIRECTIONS, **choices):
    search = make(Order(title, Recipe(words, directions, **choices), clues or {}), "nonce")
    return search, {"puzzle": search.name, "key": teacher_key(search)}


def download(client, path=PDF, **asked):
    response = client.get(path, asked)
    assert response["Content-Type"] == "application/pdf"
    return response.getvalue()


def lines(rows):
    return " ".join(spell(rows, run) for way in DIRECTIONS for run in full_lines(len(rows), way))


def problem(response):
    return " ".join(texts(soup(response), ".notice.error, .field-error"))


@pytest.mark.parametrize("name", [BIRDS, f"{BIRDS}/2", ""])
@pytest.mark.parametrize(("prefix", "language"), [("", "en"), ("/es", "es")])
def test_the_form_as_it_comes_prints_the_grid_that_is_played(client, name, prefix, language):
    page = soup(client.get(prefix + PAGE, {"puzzle": name, "difficulty": "hard"}))
    form = page.select_one("form.print-options")
    sent = {one["name"]: one["value"] for one in form.select("input:not([type=radio]), [checked]")}
    sheet, key = pages(download(client, form["action"], **sent))
    search = WordSearch.objects.get(name=sent["puzzle"], language=language, difficulty="hard")
    assert grid(sheet) == grid(key) == search.grid
    assert all(word.upper() in text(sheet) for word, _ in search.words)


def test_a_learner_gets_the_list_in_the_other_language(client):
    (sheet,) = pages(download(client, puzzle=BIRDS, learn=1, answers="no"))
    search = WordSearch.objects.get(name=BIRDS, language="en", difficulty="medium")
    assert grid(sheet) == search.grid
    assert all(other.upper() in text(sheet) for other in search.clues.values())


@pytest.mark.parametrize(("browser", "width"), [("en-US,en", 612), ("en-GB,en-US", 595.28)])
def test_the_paper_follows_the_browser(client, browser, width):
    assert pages(client.get(PDF, headers={"Accept-Language": browser}).getvalue())[0].width == width


def test_a_class_set_is_numbered_different_and_the_same_every_time(client):
    search, link = made()
    content = download(client, count=40, **link)
    assert content == download(client, count=40, **link)
    printed = pages(content)
    grids = [grid(page) for page in printed]
    assert grids[0] == list(search.grid) and grids[:40] == grids[40:]
    assert (
        len({text(page).partition("column.")[2].partition("1. ")[2] for page in printed[40:]}) > 39
    )
    for number in range(40):
        assert f"No. {number + 1} " in text(printed[number])
        assert f"Answers · No. {number + 1} " in text(printed[40 + number])
        assert all(lines(grids[number]).count(word.upper()) == 1 for word in WORDS)


def test_a_theme_has_class_sets_too(client):
    grids = [grid(page) for page in pages(download(client, puzzle=BIRDS, count=3, answers="no"))]
    words = WordSearch.objects.get(name=BIRDS, language="en", difficulty="medium").words
    assert len(set(map(tuple, grids))) == 3
    assert all(word.upper() in lines(rows) for rows in grids for word, _ in words)


def test_a_set_with_too_little_room_says_how_many_would_work(client):
    _, link = made(words=("wren",), directions=(RIGHT,), size=4)
    response = client.get(PDF, {"count": 40, **link})
    assert response.status_code == 400 and "Ask for 4 or fewer" in problem(response)
    assert len(pages(download(client, count=4, **link))) == 8


def test_a_set_that_takes_too_long_is_refused(client, monkeypatch):
    monkeypatch.setattr(class_sets, "thread_time", iter(range(1000)).__next__)
    response = client.get(PDF, {"puzzle": BIRDS, "count": 40})
    assert response.status_code == 400 and "too much work for 40 grids" in problem(response)


@pytest.mark.parametrize("key", ["", "wrong", "ñ"])
def test_a_pupil_gets_no_answers(client, key):
    search, link = made(clues={"otter": "It swims"})
    pupil = {"puzzle": search.name, "key": key}
    for more in ({"answers": "yes"}, {"count": 2}):
        response = client.get(PDF, pupil | more)
        assert response.status_code == 403 and link["key"] not in response.text
    (sheet,) = pages(download(client, show="words", **pupil))
    assert "It swims" in text(sheet) and "OTTER" not in text(sheet)
    assert not soup(client.get(PAGE, pupil)).select("[name=answers], [name=count], [name=key]")
    assert "OTTER" in text(pages(download(client, show="words", **link))[0])


def test_a_word_that_is_blocked_later_is_masked_everywhere(client):
    _, link = made("Weasel words", clues={"stoat": "Like a WEASEL!"}, message="Well done")
    BlockedWord.objects.create(text="weasel")
    response = client.get(PDF, {"count": 2, **link})
    printed = pages(response.getvalue())
    assert 'filename="words-x2.pdf"' in response["Content-Disposition"]
    assert printed[0].pdf.metadata["Title"] == "•••••• words"
    assert "Like a ••••••!" in text(printed[0]) and "Well done" in text(printed[-1])
    for page in printed:
        assert "weasel" not in text(page).lower()
        assert sum(map(len, grid(page))) < len(grid(page)) ** 2
    assert "weasel" not in client.get(PAGE, link).text.lower()


def test_a_blocked_word_in_the_spare_letters_is_left_out(client):
    search, _ = made(message="zyzzyva")
    row = next(row for row in search.grid if "ZYZ" in row)
    BlockedWord.objects.create(text="zyz")
    (sheet,) = class_sets.sheets_of(search, "T", 1, with_clues=False)
    assert row not in sheet.puzzle.rows and "ZYZ" not in lines(sheet.puzzle.rows)
    assert sheet.message == ""


def test_a_title_stays_text_in_the_page_and_the_file_name(client):
    title = '../"<i>Año</i>"; x=.exe'
    _, link = made(title)
    assert title in texts(soup(client.get(PAGE, link)), "h1")[0]
    disposition = client.get(PDF, link)["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''ia%C3%B1oi-xexe.pdf"


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"count": 41}, "from 1 to 40"),
        ({"count": "x"}, "from 1 to 40"),
        ({"paper": "a3"}, "a3 is not one of"),
        ({"difficulty": "evil"}, "evil is not one of"),
        ({"title": "x" * 61}, "at most 60"),
        ({"title": "Cats 猫"}, "“猫” (U+732B) in “Cats 猫” can’t be printed"),
    ],
)
def test_bad_options_are_named_and_the_form_stays_filled(client, asked, said):
    response = client.get(PDF, {"puzzle": BIRDS, "size": "large"} | asked)
    assert response.status_code == 400 and said in problem(response)
    assert soup(response).select_one("[name=size][checked]")["value"] == "large"


@pytest.mark.parametrize("name", ["no/such", "made/none", "2999-01-01", "9", "\x01", "x" * 200])
def test_a_puzzle_that_is_not_there(client, name):
    assert client.get(f"{PDF}?{urlencode({'puzzle': name})}").status_code == 404


def test_printing_is_rate_limited(client, monkeypatch):
    monkeypatch.setattr(printing, "MOST_PDFS", 3)
    monkeypatch.setattr(printing, "MOST_CLASS_SETS", 1)
    replies = [client.get(PDF, {"count": count}) for count in (2, 2, 1, 1)]
    assert [reply.status_code for reply in replies] == [200, 429, 200, 429]
    assert "a lot of printing" in problem(replies[-1]) and int(replies[-1]["Retry-After"]) > 0
