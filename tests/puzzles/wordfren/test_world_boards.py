from dataclasses import replace

import pytest

from puzzles.wordfren.engine import worlds
from puzzles.wordfren.engine.board_checks import passes_checks
from puzzles.wordfren.engine.word_lists import TABLES, lists_of
from puzzles.wordfren.templatetags.worlds import LOOKS, look
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.missing_definitions import undefined
from wordgames.lexicon.models import World
from wordgames.lexicon.theme_checks import check_world


def test_shipped_lists_are_familiar_defined_and_plantable(db, vocabulary):
    assert World.objects.count() >= 8
    for world in World.objects.all():
        words = world.words.split()
        assert len(words) >= 40
        assert check_world(words, vocabulary.accepted, vocabulary.unwanted) == []
        assert undefined(words) == []
        assert max(map(vocabulary.tier, words)) <= Tier.RARE
        assert lists_of(vocabulary).themed_targets(words).items == sorted(words)


def test_worlds_get_harsher_and_each_has_its_own_look(vocabulary):
    harshness = [TABLES[world.table] for world in vocabulary.worlds.values()]
    assert harshness == sorted(harshness) and set(harshness) == set(TABLES.values())
    assert len(set(map(look, vocabulary.worlds))) == len(vocabulary.worlds)
    assert look("my-own") in LOOKS and look("outer-space") == "space"


def test_every_board_is_sound_and_planted_from_its_world(vocabulary):
    seen = set()
    for world in vocabulary.worlds.values():
        for number in worlds.NUMBERS:
            board = worlds.make_board(world, number, vocabulary)
            planted = {placed.word for placed in board.planted}
            assert len(planted) >= 3 and planted <= set(world.words)
            assert board.grade in "ABC" and passes_checks(board.letters, lists_of(vocabulary))
            assert board.weights == lists_of(vocabulary).table(world.table)
            seen.add(board.letters)
    assert len(seen) == 10 * len(vocabulary.worlds)


def test_the_tables_differ_only_in_q_x_and_z(vocabulary):
    gentle, mixed, harsh = map(lists_of(vocabulary).table, World.Table.values)
    for letter in gentle:
        if letter in "qxz":
            assert 0 == gentle[letter] < mixed[letter] < harsh[letter]
        else:
            assert gentle[letter] == mixed[letter] == harsh[letter]


@pytest.mark.parametrize("words", [(), ("wren",), ("class", "zzzz")])
def test_a_list_that_edits_have_emptied_still_gives_a_board(vocabulary, words):
    world = replace(vocabulary.worlds["space"], words=words)
    assert passes_checks(worlds.make_board(world, 1, vocabulary).letters, lists_of(vocabulary))


@pytest.mark.parametrize("table", World.Table.values)
def test_thresholds_rise_by_star_and_by_board(table):
    rows = [worlds.thresholds(table, number) for number in worlds.NUMBERS]
    for line in [*rows, *zip(*rows, strict=True)]:
        assert list(line) == sorted(set(line)) and line[0] > 0
    one, _, three = rows[0]
    points = (one - 1, one, three - 1, three)
    assert [worlds.stars_for(each, rows[0]) for each in points] == [0, 1, 2, 3]


def test_only_stars_in_an_open_world_open_the_next():
    assert worlds.opened("abc", {"a": 9, "b": 30}, set()) == {"a"}
    assert worlds.opened("abc", {"a": 10, "b": 9}, set()) == {"a", "b"}
    assert worlds.opened("abc", {"b": 10}, {"b"}) == {"a", "b", "c"}
