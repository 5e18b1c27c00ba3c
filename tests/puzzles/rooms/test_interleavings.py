"""A move in a room, with a deletion or a login begun at each point of storing it.

Only PostgreSQL can deadlock, since SQLite makes the second wait from the start.
"""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F

from accounts import guest_transfer
from accounts.models import Group, Player, SchoolClass, User
from puzzles.rooms import matches
from puzzles.rooms.models import Go, Room, Seat
from puzzles.wordfren.models import Round
from tests.support import groups
from tests.support.accounts import account, client_of
from tests.support.classes import new_class, pupil_client
from tests.support.classwork import new_work
from tests.support.rooms import count_down, play, post, round_of, two
from tests.wordgames.server.instances.test_interleavings import interleaved

pytestmark = pytest.mark.usefixtures("committed_db")
HAS_ROUND, HAS_RESULT = "UPDATE puzzles_round", "UPDATE accounts_result"
HAS_ROOM = f"FROM {Room._meta.db_table} room WHERE id"
at_each_lock = pytest.mark.parametrize(
    "after", [HAS_ROUND, HAS_RESULT, HAS_ROOM], ids=["round", "result", "room"]
)


def begin(room, host, *others):
    count_down(room, host)
    Room.objects.update(starts_at=F("starts_at") - matches.COUNTDOWN)
    Seat.objects.update(joined_at=F("joined_at") - timedelta(minutes=1))
    for seat in (host, *others):
        assert post(seat, "board").status_code == 200


def amid_a_move(seat, other, after):
    """Does `other` in the middle of storing a word, which must be answered."""
    reply, outcome = interleaved(lambda: play(seat, "stone"), other, after=after)
    assert reply["Move-Answered"] == "1"
    return outcome


def deleting(user):
    other_device = client_of(user)
    return lambda: other_device.post("/account/delete/", {"confirm": "delete"})


def class_room():
    """The class, and the seats of its teacher and of Ada and Ben."""
    year = new_class("Ada", "Ben")
    clients = [client_of(year.teacher), *map(pupil_client, year.pupils.order_by("pk"))]
    clients[0].post(f"/rooms/class/{year.pk}/")
    room = Room.objects.get()
    for client in clients:
        client.get(f"/rooms/{room.code}/")
    seats = list(room.seats.order_by("pk"))
    for seat, client in zip(seats, clients, strict=True):
        seat.client = client
    return year, room, seats


@at_each_lock
def test_an_account_is_deleted_as_it_moves(after):
    room, pat, sam = two(client=client_of(user := account()))
    begin(room, pat, sam)
    assert amid_a_move(pat, deleting(user), after).status_code == 302
    assert not User.objects.exists() and Round.objects.get() == round_of(sam)


@at_each_lock
@pytest.mark.parametrize("who_moves", ["guest", "account"])
def test_a_guest_logs_in_as_they_or_the_account_move(after, who_moves):
    room, pat, sam = two(client=client_of(host := account()))
    begin(room, pat, sam)
    mover, user = (sam, account("Samuel")) if who_moves == "guest" else (pat, host)
    browser = sam.player.browser
    amid_a_move(mover, lambda: guest_transfer.adopt(user, browser), after)
    assert round_of(sam).result.player.user == user
    assert Go.objects.get(seat=mover).score == round_of(mover).result.facts["points"] > 0


@at_each_lock
@pytest.mark.parametrize("who_moves", [0, 2], ids=["teacher", "pupil"])
@pytest.mark.parametrize("going", ["class", "teacher"])
def test_a_class_is_deleted_as_someone_moves_in_its_room(after, who_moves, going):
    year, room, seats = class_room()
    begin(room, *seats)
    teacher = client_of(year.teacher)

    def delete_class():
        return teacher.post(f"/classes/{year.pk}/delete/", {"sure": "on"})

    delete = delete_class if going == "class" else deleting(year.teacher)
    moved, deleted = interleaved(lambda: play(seats[who_moves], "stone"), delete, after=after)
    assert moved.status_code in (200, 403) and deleted.status_code == 302
    assert not (SchoolClass.objects.exists() or Room.objects.exists())
    assert not Player.objects.filter(is_pupil=True).exists()


def test_a_teachers_account_is_deleted_as_their_board_is_sent():
    year, room, (teacher, *pupils) = class_room()
    begin(room, teacher, *pupils)
    sent, deleted = interleaved(
        lambda: post(teacher, "board"),
        deleting(year.teacher),
        after="SELECT id FROM accounts_player" if connection.vendor == "postgresql" else HAS_ROOM,
    )
    assert sent.status_code == 200 and deleted.status_code == 302


@at_each_lock
def test_a_group_is_deleted_as_someone_moves_in_its_room(after):
    group, owner = groups.founded()
    room, pat, sam = two(client=owner.client, group=group.pk)
    begin(room, pat, sam)
    moved, _ = interleaved(lambda: play(sam, "stone"), Group.objects.all().delete, after=after)
    assert moved.status_code in (200, 403) and not Room.objects.exists()


@pytest.mark.parametrize("going", ["work", "pupil"])
def test_work_or_its_pupil_is_deleted_as_they_move_in_it(going):
    year = new_class("Ada")
    work, pupil = new_work(year, "wordfren", "otter"), year.pupils.get()
    teacher, ada = client_of(year.teacher), pupil_client(pupil)
    page = ada.post(f"/work/{work.pk}/").url
    path = f"work/{work.pk}/delete/" if going == "work" else f"pupils/{pupil.pk}/"
    _, deleted = interleaved(
        lambda: ada.post(f"{page}move/", {"number": 1, "word": "otter"}),
        lambda: teacher.post(f"/classes/{year.pk}/{path}", {"action": "remove"}),
        after=HAS_ROUND,
    )
    assert deleted.status_code == 302 and not Round.objects.exists()
