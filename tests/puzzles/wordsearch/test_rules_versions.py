"""A stored grid's version picks its rules, whichever version new grids get."""

from dataclasses import replace

import pytest

from puzzles.wordsearch import publishing
from puzzles.wordsearch.class_sets import sheets_of
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.themed import hide_picks
from puzzles.wordsearch.models import Find
from tests.puzzles.wordsearch.playing import Tab
from wordgames.lexicon.models import BlockedWord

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
    monkeypatch.setattr(publishing, "RULES_VERSION", request.param)
    birds()
    monkeypatch.setattr(publishing, "RULES_VERSION", 100 - request.param)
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
