"""A stored grid's version picks its rules, whichever version new grids get."""

from dataclasses import replace
from datetime import date

import pytest

from puzzles.wordsearch import catalogue, maker, publishing
from puzzles.wordsearch.class_sets import sheets_of
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.models import Find, WordSearch
from puzzles.wordsearch.views.maker_form import MakerForm
from tests.puzzles.wordsearch.playing import Tab, texts
from wordgames.core.days import ONE_DAY
from wordgames.lexicon.models import BlockedWord
from wordgames.models import RulesStart
from wordgames.web.days import today

pytestmark = pytest.mark.django_db
SIZES = {1: 12, 99: 17}


def birds(language="en"):
    return publishing.in_force("animals/birds", None, Difficulty.MEDIUM, language)


@pytest.fixture(params=SIZES)
def version(request, monkeypatch):
    """The birds are stored under this version, and then new grids get the other.

    Rules 99 make larger grids, and accept no find.
    """
    newer = replace(
        RULES[1], from_theme=lambda *order: hide_picks(*order, 17), judge=lambda *line: None
    )
    monkeypatch.setitem(RULES, 99, newer)
    RulesStart.objects.update(version=request.param)
    birds()
    RulesStart.objects.update(version=100 - request.param)
    return request.param


def test_a_new_grid_gets_the_newest_rules(version):
    farm = publishing.in_force("animals/farm", None, Difficulty.EASY)
    assert (farm.rules_version, len(farm.grid)) == (100 - version, SIZES[100 - version])


def test_its_finds_are_judged_by_its_own(client, version):
    tab = Tab(client)
    tab.find(tab.words[0])
    assert Find.objects.exists() == (version == 1)


def test_its_other_language_and_its_class_set_are_made_by_its_own(version):
    assert (birds("es").rules_version, len(birds("es").grid) == 17) == (version, version == 99)
    assert {sheet.puzzle.size for sheet in sheets_of(birds(), "", 3, False)} == {SIZES[version]}


def test_its_replacement_after_a_block_is_made_by_its_own(version):
    before = birds()
    BlockedWord.objects.create(text=before.words[0][0])
    after = birds()
    assert after.pk != before.pk
    assert (after.rules_version, len(after.grid)) == (version, SIZES[version])


def test_republishing_it_keeps_its_own(version):
    before = birds()
    assert not publishing.republish("animals/birds")
    assert (birds().pk, birds().rules_version) == (before.pk, version)


def test_a_daily_gets_the_rules_and_the_theme_of_its_own_day():
    RulesStart.objects.update(first_day=date(2025, 12, 25))
    days = [date(2025, 10, 31), date(2025, 12, 24), date(2025, 12, 25)]
    promised = catalogue.daily_titles(days, "en")
    stored = [publishing.in_force(str(day), day, Difficulty.EASY) for day in days]
    assert [search.rules_version for search in stored] == [1, 1, 2]
    assert [search.title for search in stored] == list(promised.values())
    assert stored[0].title != "Halloween" and stored[2].title == "Christmas"


def test_a_day_stored_ahead_under_old_rules_gets_the_new():
    tomorrow = today() + ONE_DAY
    for first_day, version in [(tomorrow + ONE_DAY, 1), (tomorrow, 2)]:
        RulesStart.objects.update(first_day=first_day)
        publishing.store_ahead(tomorrow)
        assert {one.rules_version for one in WordSearch.objects.filter(day=tomorrow)} == {version}


@pytest.mark.parametrize(("days_to_go", "version", "leftwards"), [(1, 1, True), (0, 2, False)])
def test_the_makers_diagonals_run_leftwards_only_under_rules_1(
    client, vocabulary, days_to_go, version, leftwards
):
    RulesStart.objects.update(first_day=today() + days_to_go * ONE_DAY)
    words = "\n".join(vocabulary.themes["animals/birds"].words[:12])
    teacher = client.post("/wordsearch/make/", {"words": words, "level": "medium"}, follow=True)
    assert teacher.status_code == 200
    search = maker.made_puzzles().get()
    assert (search.rules_version, search.difficulty) == (version, "medium")
    assert any(cells[0][1] > cells[-1][1] for _, cells in search.words) == leftwards
    assert MakerForm(order=maker.Order.of(search))["level"].value() == "medium"
    page = Tab(client, f"/wordsearch/{search.name}/").page
    assert texts(page, ".ws-runs") == ["Words run across, down and diagonally."]
