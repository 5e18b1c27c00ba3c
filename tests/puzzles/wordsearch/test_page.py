from datetime import UTC, datetime

import pytest

from accounts.models import Player, Result
from puzzles.wordsearch.models import WordSearch
from tests.puzzles.wordsearch.playing import BIRDS, Tab, soup, texts

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _new_years_eve(time_machine):
    time_machine.move_to(datetime(2026, 12, 31, 23, 59, 30, tzinfo=UTC), tick=False)


def test_the_daily_shows_its_grid_and_its_list(client):
    tab = Tab(client, "/wordsearch/")
    assert texts(tab.page, "h1") == [f"Daily #730 {tab.search.title}"]
    assert texts(tab.page, "[role=row]") == tab.search.grid
    assert texts(tab.page, ".ws-words li") == tab.words
    assert tab.page.select("a[href='/wordsearch/themes/']")
    assert tab.page.select("a[href='/wordsearch/archive/']")


def test_looking_stores_no_player(client):
    Tab(client, "/wordsearch/")
    assert (Player.objects.count(), Result.objects.count()) == (0, 0)


def test_the_page_is_the_same_wherever_the_answers_lie(client, settings):
    settings.PUZZLE_SALT = "pepper"

    def source():
        page = Tab(client, "/wordsearch/").page
        page.select_one("[name=csrfmiddlewaretoken]").decompose()
        return str(page)

    before = source()
    for search in WordSearch.objects.all():
        search.words = [[word, [[0, 0], [0, 1]]] for word, _ in search.words]
        search.save()
    assert source() == before
    assert "pepper" not in before


def test_each_difficulty_is_another_grid_with_the_same_words(client):
    tabs = [Tab(client, f"{BIRDS}?difficulty={level}") for level in ("easy", "medium", "hard")]
    assert [texts(tab.page, "#ws-levels [aria-current]")[0] for tab in tabs] == [
        "Easy",
        "Medium",
        "Hard",
    ]
    assert tabs[0].words == tabs[1].words == tabs[2].words
    assert len({tuple(tab.search.grid) for tab in tabs}) == 3


def test_the_difficulty_last_played_is_the_one_offered(client):
    assert Tab(client).search.difficulty == "medium"
    Tab(client, f"{BIRDS}?difficulty=hard").post(hint=0)
    Tab(client, "/wordsearch/?difficulty=easy").post(hint=0)
    assert Tab(client).search.difficulty == "hard"
    assert Tab(client, "/wordsearch/2026-12-30/").search.difficulty == "easy"
    assert Tab(client, "/wordsearch/science/space/").search.difficulty == "medium"


def test_the_first_daily_says_that_it_is_old(client):
    page = Tab(client, "/wordsearch/2025-01-01/").page
    assert texts(page, ".notice") == ["From 1 January 2025. Play today’s"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("2027-01-01/", 404, "The puzzle for 2027-01-01 isn’t out yet."),
        ("2024-12-31/", 404, "2024-12-31 has no puzzle."),
        ("2026-02-30/", 404, "2026-02-30 is not a day of the calendar."),
        ("31.12.26/", 404, "Write it as YYYY-MM-DD."),
        ("animals/dragons/", 404, "There is no theme called 'animals/dragons'."),
        ("animals/", 404, "There is no theme called 'animals'."),
        ("a%01b/<i>/", 404, "There is no theme called 'a\\x01b/<i>'."),
        ("x" * 500 + "/", 404, "There is no theme called 'xxx"),
        ("?difficulty=brutal", 400, "'brutal' is not a difficulty. Choose easy, medium or hard."),
    ],
)
def test_a_wrong_address_gets_a_page_that_names_the_cause(client, path, status, cause):
    response = client.get(f"/wordsearch/{path}")
    assert response.status_code == status
    assert cause in soup(response).select_one("main").get_text()
    assert not WordSearch.objects.exists()


def test_finds_survive_midnight_and_count_for_the_day_they_began(client, time_machine):
    tab = Tab(client, "/wordsearch/")
    tab.find(tab.words[0])
    time_machine.shift(60)

    today = Tab(client, "/wordsearch/").page
    assert texts(today, "h1 .eyebrow") == ["Daily #731"]
    assert texts(today, ".notice") == [f"You had 1 of yesterday’s {len(tab.words)} words. Carry on"]
    assert texts(Tab(client, today.select_one(".notice a")["href"]).page, "s") == tab.words[:1]

    tab.solve()
    result = Result.objects.get()
    assert (str(result.day), result.finished) == ("2026-12-31", True)
    assert texts(Tab(client, "/wordsearch/").page, ".notice") == []


@pytest.mark.parametrize("path", ["/wordsearch/2026-12-30/", BIRDS])
def test_an_old_daily_or_a_theme_counts_for_no_day(client, path):
    Tab(client, path).post(hint=0)
    assert Result.objects.get().day is None


def test_a_solved_theme_is_ticked_on_its_tab(client):
    Tab(client, f"{BIRDS}?difficulty=easy").solve()
    page = Tab(client, f"{BIRDS}?difficulty=hard").page
    assert texts(page, "#ws-levels a") == ["Easy solved", "Medium", "Hard"]
