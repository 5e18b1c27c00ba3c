"""A finished round is packed small, and everything that reads it answers as before."""

import json

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict

from accounts import export
from accounts.models import Result
from accounts.views import settings as account_views
from puzzles.wordfren import comparing, exporting, pack_format, packing
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.models import Move, Round
from tests.support.accounts import account
from tests.support.races import example_board, play, recorded
from wordgames.server import housekeeping

pytestmark = pytest.mark.django_db


@pytest.fixture
def round_(client):
    return recorded(example_board(), words=("stone", "zzz", "note"), client=client)


def rows(moves):
    return [model_to_dict(move) for move in moves]


def fresh():
    return Round.objects.select_related("result", "puzzle").get()


def add_late_word():
    outcome = Outcome("late", Refusal.LATE).to_json()
    Move.objects.create(round=fresh(), number=4, ms=1, sent="1,2,3,4", outcome=outcome)
    Round.objects.update(next_number=5)


def test_packed_moves_come_back_equal_with_no_query(round_, django_assert_num_queries):
    before, accepted = rows(Move.objects.all()), round_.accepted()
    assert packing.pack(round_)
    packed = fresh()
    assert not Move.objects.exists()
    with django_assert_num_queries(0):
        assert (rows(packed.played()), packed.accepted()) == (before, accepted)
        assert not packing.pack(packed)


def test_the_state_is_packed_too_and_comes_back_however_it_is_read(round_):
    state = round_.state
    packing.pack(round_)
    assert Round.objects.values_list("state", flat=True).get() == {}
    assert fresh().state == Round.objects.only("pk").get().state == state
    unpacked = fresh()
    unpacked.unpack()
    assert unpacked.state == Round.objects.values_list("state", flat=True).get() == state


def test_a_round_under_way_keeps_its_rows(client, django_assert_num_queries):
    example_board()
    client.post("/wordfren/")
    play(client, fresh(), "stone")
    live = fresh()
    with django_assert_num_queries(0):
        assert not packing.pack(live)
    assert (list(packing.pack_finished()), Move.objects.count()) == ([], 1)


def test_a_late_word_is_read_beside_the_pack_and_joins_it_later(round_):
    packing.pack(round_)
    add_late_word()
    both = rows(fresh().played())
    assert [move["number"] for move in both] == [1, 2, 3, 4]
    assert [outcome.word for outcome in fresh().lost()] == ["late"]
    assert list(packing.pack_finished()) == [True]
    assert (rows(fresh().played()), Move.objects.count()) == (both, 0)


def test_a_word_that_comes_while_packing_is_not_lost(round_):
    round_.played()
    add_late_word()
    assert not packing.pack(round_)
    assert (fresh().packed, Move.objects.count()) == (None, 4)


def test_a_copy_read_before_the_packing_still_has_the_moves_and_can_be_saved(round_):
    before, stale = rows(Move.objects.all()), fresh()
    packing.pack(round_)
    assert rows(stale.played()) == before
    stale.longest_wait_ms = 7
    stale.save()
    assert (rows(fresh().played()), fresh().longest_wait_ms) == (before, 7)


def test_the_released_manager_gives_every_move_of_a_packed_round(round_):
    before, stale = rows(Move.objects.all()), fresh()
    packing.pack(round_)
    assert rows(stale.moves.all()) == before
    assert packing.pack(fresh())
    assert fresh().moves.filter(outcome__word="note").get().number == 3
    assert packing.pack(fresh())
    assert rows(Round.objects.prefetch_related("moves").get().moves.all()) == before


def test_housekeeping_packs_the_rounds_that_nobody_came_back_to(monkeypatch):
    monkeypatch.setattr(packing, "BATCH", 2)
    for _ in range(3):
        recorded(example_board())
    housekeeping.prune()
    assert not Move.objects.exists()
    assert [len(round_.accepted()) for round_ in Round.objects.all()] == [2, 2, 2]


def test_a_groups_table_compares_packed_rounds_as_it_does_rows(round_):
    def compared():
        own = round_.result
        return comparing.highlights([own]), comparing.only_found(own, Result.objects.none())

    before = compared()
    packing.pack(round_)
    assert compared() == before and sorted(before[1]) == ["note", "stone"]
    assert comparing.only_found(round_.result, Result.objects.all()) == []


def test_the_export_streams_the_same_text_packed_or_not(client, monkeypatch):
    pat = account("Pat")
    first, *_others = (recorded(example_board(), pat, client=client) for _ in range(3))
    # A late word, so that one round's ids lie on both sides of the others'.
    Move.objects.create(round=first, number=3, ms=1, sent="é\n", outcome=Outcome().to_json())
    Round.objects.filter(pk=first.pk).update(next_number=4)
    recorded(example_board())
    whole = export.export(pat)
    assert whole["play"]["puzzles.move"] == list(
        Move.objects.filter(round__result__player__user=pat).order_by("pk").values()
    )
    assert client.get("/account/data.json").text == json.dumps(
        whole, cls=DjangoJSONEncoder, indent=1
    )

    assert all(list(packing.pack_finished()))
    monkeypatch.setattr(export, "BATCH", 2)
    monkeypatch.setattr(exporting, "BATCH", 1)
    monkeypatch.setattr(account_views, "HELD_IN_MEMORY", 100)
    assert export.export(pat) == whole
    reply = client.get("/account/data.json")
    text = b"".join(reply.streaming_content)
    assert json.loads(text) == json.loads(json.dumps(whole, cls=DjangoJSONEncoder))
    assert int(reply["Content-Length"]) == len(text)
    assert not Move.objects.exists()


@pytest.mark.parametrize(
    "outcome",
    [
        None,
        ["a", "list"],
        {"word": "ñ\ud800"},
        Outcome("cat").to_json() | {"extra": 1},
        Outcome("cat").to_json()
        | {"clears": [{"word": "cat", "cells": [[10, 1]], "tier": 1, "combo": 0, "points": 1}]},
    ],
)
def test_an_outcome_of_any_shape_survives(outcome):
    odd = [pack_format.Row(2**40, 1, 9, '\\N\t"', outcome), pack_format.Row(3, 2, 0, "", outcome)]
    assert pack_format.decode(pack_format.encode(odd, {})) == odd


def test_a_later_format_is_refused():
    with pytest.raises(ValueError, match="later release"):
        pack_format.decode(b"\x02")
