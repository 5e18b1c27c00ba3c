"""A match: starting a board, dealing it, counting words, and ending it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import results
from accounts.models import Player
from puzzles.rooms import live, rooms, seats
from puzzles.rooms.models import Go, Phase, Room, Seat
from wordgames import sql
from wordgames.web import admission, family_mode
from wordgames.web.errors import Refused

COUNTDOWN = timedelta(seconds=5)
LATEST = timedelta(seconds=3)  # after the countdown, that a player's own clock may start
LAST_WORDS = timedelta(seconds=2)  # for those that are on their way when a clock runs out
_GO = f"SELECT {sql.columns(Go, 'go')} FROM {Go._meta.db_table} go"
_OF_RESULT = f"""
    SELECT {sql.columns(Go, "go")}, seat.room_id FROM {Go._meta.db_table} go
    JOIN {Seat._meta.db_table} seat ON seat.id = go.seat_id
    WHERE go.result_id = %s AND NOT seat.gone
"""


def start(seen: Room, turn: int) -> None:
    """Counts down to the next board, or to a rematch after the last. A second press does nothing.

    The board is made before the room is locked, so that its polls go on meanwhile.
    """
    if turn != seen.turn or seen.phase not in (Phase.LOBBY, Phase.RESULTS):
        return
    if seen.seats.filter(gone=False).count() < 2:
        raise Refused(409, _("A room needs two people. Invite someone first."))
    admission.hold_if_busy()
    game = live.of(seen)
    for_families = seen.family_mode or bool(seen.group and seen.group.family_mode)
    for_families |= family_mode.is_on_for_all()
    puzzle = game.make_puzzle(seen.options, for_families)
    with rooms.locked(seen.pk) as room:
        if (room.turn, room.game) != (turn, seen.game):
            return
        if room.board >= room.boards:
            _clear(room)
        room.board, room.turn, room.puzzle = room.board + 1, turn + 1, puzzle
        room.starts_at, room.family_mode = timezone.now() + COUNTDOWN, for_families
        room.ends_at = room.starts_at + timedelta(seconds=game.seconds) + LAST_WORDS
        rooms.save(room, "board", "turn", "puzzle", "starts_at", "ends_at", "family_mode")


def change_game(room_id: int, **fields: Any) -> None:
    """Goes back to the lobby with the same people."""
    with rooms.locked(room_id) as room:
        if room.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            raise Refused(409, _("Wait until this board is over."))
        _clear(room)
        fields |= {"starts_at": None, "ends_at": None, "puzzle": {}}
        vars(room).update(fields)
        rooms.save(room, "board", *fields)


def _clear(room: Room) -> None:
    Go.objects.filter(seat__room=room).delete()
    room.board = 0


def end_board(room_id: int, turn: int) -> None:
    with rooms.locked(room_id) as room:
        if room.turn == turn and room.phase is Phase.PLAYING and live.of(room).ends_early:
            room.ends_at = timezone.now()
            rooms.save(room, "ends_at")


def go_of(room: Room, seat: Seat) -> Go | None:
    found = sql.rows(f"{_GO} WHERE seat_id = %s AND board = %s", seat.pk, room.board)
    return sql.take(Go, list(found[0])) if found else None


def has_a_go(room: Room, seat: Seat, go: Go | None) -> bool:
    """Whether the seat is to play the board in hand, and has not finished. A latecomer isn't."""
    if not room.starts_at or room.phase is Phase.RESULTS or seat.gone:
        return False
    last_start = room.starts_at + LATEST
    ends_at = go.ends_at if go else last_start + timedelta(seconds=live.of(room).seconds)
    return seat.joined_at <= room.starts_at and timezone.now() < ends_at


@transaction.atomic
def deal(room_id: int, player: Player) -> tuple[Room, Go]:
    """Returns the player's go, begun now if their board has not been sent before."""
    results.lock_player(player)
    with rooms.locked(room_id) as room:
        seat = seats.seat_of(room, player)
        if not seat or seat.gone:
            raise not_in_it()
        if room.phase is Phase.COUNTDOWN:
            raise Refused(425, _("The countdown hasn’t ended."))
        go = go_of(room, seat)
        if not (room.starts_at and room.ends_at and has_a_go(room, seat, go)):
            raise no_board()
        if not go:
            game, at = live.of(room), min(timezone.now(), room.starts_at + LATEST)
            result, ends_at = game.begin(room, player, at), at + timedelta(seconds=game.seconds)
            go = Go.objects.create(seat=seat, board=room.board, result=result, ends_at=ends_at)
            room.ends_at = max(room.ends_at, ends_at + LAST_WORDS)
            rooms.save(room, "ends_at")
        return room, go


def count(room: Room, go: Go, score: int, word: Sequence[Any], ms: int = 0) -> None:
    """Adds a word to a go in a locked room, and ends the board if that completes it."""
    go.score, go.ms, go.words = score, ms, [*go.words, word]
    settle(room, go)


def settle(room: Room, go: Go) -> None:
    """Stores a go in a locked room, and ends it or the board if no word is left to find."""
    if live.of(room).ends_early:
        _end_if_complete(room, go)
    rooms.save(room, "ends_at")
    sql.update(go, "score", "ms", "words", "ends_at")


def _end_if_complete(room: Room, go: Go) -> None:
    now, game = timezone.now(), live.of(room)
    goes = Go.objects.filter(seat__room=room, seat__removed=False, board=room.board)
    others = goes.exclude(pk=go.pk)
    lists = [go.words, *others.values_list("words", flat=True)] if game.shared else [go.words]
    if game.is_complete(room, {word for words in lists for word, *_ in words}):
        go.ends_at = now
        if game.shared or not others.filter(ends_at__gt=now, seat__gone=False).exists():
            room.ends_at = now


def count_for_result(result_id: int, score: int, word: Sequence[Any] | None) -> None:
    """As `count`, inside a game's own move. With no word, it only checks the seat."""
    if not (found := sql.rows(_OF_RESULT, result_id)):
        raise not_in_it()
    if word:
        row = list(found[0])
        go = sql.take(Go, row)
        with rooms.locked(row[0]) as room:
            count(room, go, score, word)


def room_of_result(result_id: int) -> Room | None:
    """Finds the room whose match this result is part of, for as long as it is."""
    return rooms.in_use().filter(seats__goes__result=result_id, closed=False).first()


def no_board() -> Refused:
    return Refused(409, _("There is no board for you to play just now."))


def not_in_it() -> Refused:
    return Refused(403, _("You aren’t in that room."))
