from datetime import UTC, datetime

import pytest
from django.test import Client

from accounts.models import Player, Result
from accounts.share_links import link_to
from puzzles.wordsearch.models import Find, Hint, Solve
from tests.puzzles.wordsearch.playing import BIRDS, Tab, ends, news, soup, texts


@pytest.fixture
def tab(client, db):
    return Tab(client)


def test_a_word_is_found_from_either_end_and_stays_marked(client, tab):
    first, second = tab.words[:2]
    assert news(tab.find(first)) == f"{first.upper()}! {len(tab.words) - 1} to go."
    tab.post(cell=ends(tab.answers[second][::-1]))
    marks = Tab(client).page.select(".ws-mark")
    assert [mark["data-ends"].split() for mark in marks] == [
        ends(tab.answers[first]),
        ends(tab.answers[second]),
    ]


def test_a_line_that_is_no_listed_word_marks_nothing(tab):
    reply = soup(tab.post(cell=ends(tab.answers[tab.words[0]][1:])))
    assert news(reply) == "That isn’t on the list."
    assert not Find.objects.exists()


def test_a_move_sent_again_gets_the_same_answer_and_counts_once(tab):
    word = tab.words[0]
    assert tab.find(word, ms=4000) == tab.find(word, ms=4000)
    assert news(tab.find(word, ms=9000)) == f"You already have {word.upper()}."
    assert Find.objects.count() == 1


def test_a_hint_marks_a_first_letter_and_is_counted_once(tab):
    row, column = tab.answers[tab.words[0]][0]
    tab.post(hint=0)
    reply = soup(tab.post(hint=0))
    assert news(reply) == f"{tab.words[0].upper()} starts at row {row + 1}, column {column + 1}."
    assert [ring["data-start"] for ring in reply.select(".ws-ring")] == [f"{row},{column}"]
    assert texts(reply, "#ws-hint") == ["Hint 1 used"]
    assert reply.select_one("#ws-hint")["value"] == "1"


def test_a_hint_for_a_word_already_found_costs_nothing(tab):
    tab.find(tab.words[0])
    tab.post(hint=0)
    assert not Hint.objects.exists()


def test_the_last_word_ends_the_solve_with_a_share_text_that_names_no_word(tab):
    total = len(tab.words)
    tab.post(hint=1)
    reply = tab.solve(ms=151_900)
    assert texts(reply, ".stats dd") == [str(total), "2:31", "1"]
    assert reply.select_one("textarea").get_text().splitlines() == [
        "Word Search: Birds (medium)",
        "🟩💡" + "🟩" * (total - 2),
        f"{total} words in 2:31, 1 hint",
        link_to(Result.objects.all(), BIRDS),
    ]
    result = Result.objects.get()
    assert result.finished
    assert result.facts == {
        "theme": "Birds",
        "difficulty": "medium",
        "found": total,
        "total": total,
        "hints": 1,
        "seconds": 151,
    }


def test_a_finished_solve_does_not_change(tab):
    tab.solve(ms=5000)
    before = Result.objects.values().get(), Solve.objects.values().get()
    tab.find(tab.words[0], ms=99_000)
    tab.post(hint=0, ms=99_000)
    assert (Result.objects.values().get(), Solve.objects.values().get()) == before


def test_finish_does_nothing_while_words_are_left(tab):
    tab.post(finish=1)
    assert not Result.objects.get().finished


def test_switching_difficulty_loses_nothing(client, tab):
    tab.find(tab.words[0])
    hard = Tab(client, f"{BIRDS}?difficulty=hard")
    assert texts(hard.page, "s") == []
    hard.find(tab.words[1])
    assert texts(Tab(client, f"{BIRDS}?difficulty=medium").page, "s") == tab.words[:1]


def test_another_player_sees_none_of_my_finds(tab):
    tab.find(tab.words[0])
    assert Tab(Client()).page.select(".ws-mark") == []


def test_a_plain_form_plays_and_a_long_break_adds_five_minutes(tab, time_machine):
    time_machine.move_to(datetime(2026, 6, 1, tzinfo=UTC), tick=False)
    page = tab.find(tab.words[0], htmx=False)
    assert texts(page, ".notice") == [f"{tab.words[0].upper()}! {len(tab.words) - 1} to go."]
    time_machine.shift(20)
    tab.find(tab.words[1], htmx=False)
    time_machine.shift(9 * 3600)
    assert texts(tab.find(tab.words[2], htmx=False), "[data-time]") == ["5:20"]


def test_a_slip_in_a_plain_form_comes_back_to_the_grid_with_the_reason(tab):
    page = soup(tab.post(htmx=False, cell=["0,0", "0,1", "0,2"]))
    assert texts(page, ".notice.error") == [
        "Choose two letters, a word’s first and its last. You chose 3."
    ]
    assert texts(page, "[role=row]") == tab.search.grid


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({}, 400, "You chose 0"),
        ({"cell": ["0,0", "1,2"]}, 400, "straight line"),
        ({"cell": ["0,0", "0,0"]}, 400, "two different letters"),
        ({"cell": ["0,0", "0,12"]}, 400, "off the grid, which has 12 rows"),
        ({"cell": ["0,0", "-1,0"]}, 400, "off the grid"),
        ({"cell": ["0,0", "٣,x"]}, 400, "is not a cell"),
        ({"hint": "12"}, 400, "This list has only"),
        ({"hint": "-1"}, 400, "“hint” must be a whole number"),
        ({"hint": "0", "ms": "9" * 5000}, 400, "“ms” must be a whole number"),
        ({"hint": "0", "puzzle": ""}, 400, "“puzzle” must be a whole number"),
        ({"hint": "0", "puzzle": "9" * 12}, 404, "another puzzle"),
        ({"cell": "x" * 70_000}, 413, "too big"),
    ],
)
def test_a_bad_move_is_told_why_and_stores_nothing(tab, fields, status, cause):
    response = tab.post(**fields)
    assert response.status_code == status
    assert cause in response.text
    assert not Player.objects.exists()
