"""What becomes of a room's rows at login, in the export, on deletion, in a backup and with age."""

import json
from datetime import timedelta

import pytest

from puzzles.rooms import live
from puzzles.rooms.models import Go, Room, Seat
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from tests.releases.opening import FIRST, run, running_as
from tests.support.accounts import account, client_of
from tests.support.classes import new_class
from tests.support.classwork import new_work
from tests.support.rooms import (
    TOGETHER,
    act,
    begin,
    count_down,
    get,
    joined,
    opened,
    play,
    poll,
    post,
    round_of,
    scores,
    two,
)
from wordgames.server import housekeeping
from wordgames.web.days import start_of, today


def test_a_guest_who_logs_in_during_a_board_plays_on(clock):
    room, pat, sam = two()
    begin(clock, room, pat, sam)
    client_of(account("Samuel"), sam.client)
    play(sam, "stone")
    assert scores(sam)[0][0] == "Sam" and "You lead" in poll(sam, "line").text


@pytest.mark.parametrize("has_left", [False, True])
def test_an_accounts_own_seat_stands_and_takes_over_as_host(clock, has_left):
    room, guest = opened()
    own = joined(room, client=client_of(user := account("Samuel")))
    if has_left:
        post(own, "leave")
    client_of(user, guest.client)
    assert get(guest).context["seat"] == own
    assert list(room.seats.filter(is_host=True)) == list(room.seats.filter(gone=False)) == [own]


def test_an_account_exports_its_seat_and_deleting_it_leaves_the_room_to_the_rest(clock):
    room, pat, sam = two(client=client_of(account("Patricia")))
    begin(clock, room, pat, sam)
    play(pat, "stone")
    (exported,) = json.loads(pat.client.get("/account/data.json").getvalue())["rooms"]
    assert exported["nickname"] == "Pat"
    assert exported["boards"] == [{"score": scores(pat)[0][1], "words": ["stone"]}]
    stamp = get(sam).context["stamp"]
    pat.client.post("/account/delete/", {"confirm": "delete"})
    assert poll(sam, stamp=stamp).status_code == 200 and scores(sam) == [("Sam", 0)]
    assert (Seat.objects.count(), act(sam, "lock").status_code) == (1, 204)


def test_a_room_is_deleted_after_an_idle_day_and_its_rounds_stay(clock):
    room, pat, sam = two()
    begin(clock, room, pat, sam)
    clock.shift(24 * 3600 - 1)
    housekeeping.prune()
    assert get(pat).status_code == 200
    clock.shift(1)
    assert get(pat).status_code == 404
    housekeeping.prune()
    assert [model.objects.count() for model in (Room, Seat, Go, Round)] == [0, 0, 0, 2]


def boards():
    return set(WordFrenPuzzle.objects.filter(mode=Mode.ROOM).values_list("pk", flat=True))


def test_a_board_is_kept_only_while_a_round_or_work_needs_it(clock):
    new_work(new_class("Ada"), "wordfren", "otter")
    needed = boards()
    room, pat, sam = two(client=client_of(account("Patricia")))
    for player in (None, pat, sam):
        count_down(room, pat)
        clock.shift(5)
        if player:
            post(player, "board")
        clock.shift(100)
    needed.add(round_of(sam).puzzle_id)
    pat.client.post("/account/delete/", {"confirm": "delete"})
    assert len(boards()) == 4
    clock.shift(2 * 24 * 3600)
    housekeeping.prune()
    assert boards() == needed


def test_a_board_that_is_about_to_be_played_is_kept_even_over_midnight(clock):
    clock.move_to(start_of(today() + timedelta(2)) - timedelta(seconds=1))
    board = live.offered()["wordfren"].make_puzzle({}, False)  # No room has it yet.
    clock.shift(2)
    housekeeping.prune()
    assert boards() == {board["id"]}


@pytest.mark.once
def test_a_backup_holds_a_room_in_mid_board(new_site, tmp_path, django_db_blocker):
    def rows():
        return [list(model.objects.order_by("pk").values()) for model in (Room, Seat, Go)]

    with django_db_blocker.unblock():
        with running_as(new_site("sqlite", empty=True)):
            run("restore", FIRST.backup)  # Its dictionary is small.
            _, pat, sam = two(TOGETHER)
            act(pat, "start")
            Room.objects.update(starts_at=sam.joined_at)
            assert post(pat, "board").status_code == 200
            expected = rows()
            run("backup", tmp_path / "backup")
        with running_as(new_site("sqlite", empty=True)):
            run("restore", tmp_path / "backup")
            assert rows() == expected
