"""Rooms that are opened and played through their pages. Each `Seat` comes with its `.client`."""

from django.test import Client

from puzzles.rooms.models import Go, Room, Seat
from puzzles.wordfren.models import Round, WordFrenPuzzle
from tests.support.wordfren import EXAMPLE, letters_of

HTMX = {"HX-Request": "true"}
TOGETHER, RACE = "wordsearch-together", "wordsearch-race"


def opened(game="wordfren", nickname="Pat", client=None, **fields):
    """The room and its host."""
    client = client or Client()
    made = client.post("/rooms/new/", {"game": game, "nickname": nickname, **fields})
    room = Room.objects.get(code=made.url.split("/")[2])
    return room, _seat(room, nickname, client)


def joined(room, nickname="Sam", client=None):
    client = client or Client()
    assert client.post(f"/rooms/{room.code}/", {"nickname": nickname}).status_code == 302
    return _seat(room, nickname, client)


def two(game="wordfren", **fields):
    """The room, Pat who hosts it, and Sam."""
    room, host = opened(game, **fields)
    return room, host, joined(room)


def _seat(room, nickname, client):
    seat = Seat.objects.get(room=room, nickname=nickname)
    seat.client = client
    return seat


def get(seat, path=""):
    return seat.client.get(f"/rooms/{seat.room.code}/{path}")


def post(seat, path, **fields):
    return seat.client.post(f"/rooms/{seat.room.code}/{path}/", fields, headers=HTMX)


def act(seat, action):
    return post(seat, "host", action=action)


def poll(seat, view="page", **query):
    query |= {"key": seat.room.secret, "view": view}
    return seat.client.get(f"/rooms/{seat.room.code}/news/", query, headers=HTMX)


def count_down(room, host, rows=EXAMPLE):
    """A WordFren board becomes these rows, with refills of V."""
    assert act(host, "start").status_code == 204
    room.refresh_from_db()
    if room.game == "wordfren":
        board = WordFrenPuzzle.objects.filter(pk=room.puzzle["id"])
        board.update(letters=letters_of(rows), weights={"v": 1})


def begin(clock, room, host, *others, rows=EXAMPLE):
    count_down(room, host, rows)
    clock.shift(5)
    for seat in (host, *others):
        assert post(seat, "board").status_code == 200


def round_of(seat):
    return Round.objects.get(result=Go.objects.filter(seat=seat).latest("pk").result_id)


def play(seat, *words):
    """Types WordFren words, and gives the last reply."""
    for word in words:
        round_ = round_of(seat)
        move = {"number": round_.next_number, "word": word}
        reply = seat.client.post(f"/wordfren/rounds/{round_.pk}/move/", move, headers=HTMX)
    return reply


def words_of(room):
    return [word for word, _cells in room.puzzle["words"]]


def find(seat, *words, **fields):
    """Draws Word Search lines, and gives the last reply."""
    places = dict(Room.objects.get(pk=seat.room_id).puzzle["words"])
    for word in words:
        ends = [f"{row},{column}" for row, column in (places[word][0], places[word][-1])]
        reply = post(seat, "move", cell=ends, **fields)
    return reply


def scores(seat):
    return [(row.name, row.score) for row, _text in get(seat).context["ranked"]]


def phase(room):
    return Room.objects.get(pk=room.pk).phase
