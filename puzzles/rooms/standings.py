"""A match's standings, and the words that are told of once a board is over."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from accounts.groups import names
from puzzles.letters import is_blocked
from puzzles.rooms.models import Go, Room, Seat
from wordgames import sql

MOST_SHOWN = 6  # of the words that only one player found
_ROWS = f"""
    SELECT seat.id, nickname, colour, away, gone, count(go.id), sum(go.score), sum(go.ms)
    FROM {Seat._meta.db_table} seat LEFT JOIN {Go._meta.db_table} go ON go.seat_id = seat.id
    WHERE room_id = %s AND NOT removed GROUP BY seat.id ORDER BY seat.id
"""


@dataclass
class Row:
    seat_id: int
    name: str
    colour: int
    away: bool
    gone: bool
    has_played: bool
    score: int
    ms: int
    place: int = 0
    best: str = ""
    worth: int = 0  # of the best word
    words: list[str] = field(default_factory=list)  # that nobody else found, the best first
    more: int = 0  # such words


def rows_of(room: Room, hidden: frozenset[str]) -> list[Row]:
    """Lists everyone who hasn't been removed, in the order of joining. It holds no word."""
    return [
        Row(seat_id, shown_name(name, hidden), colour, away, gone, goes > 0, score or 0, ms or 0)
        for seat_id, name, colour, away, gone, goes, score, ms in sql.rows(_ROWS, room.pk)
    ]


shown_name = lru_cache(maxsize=4096)(names.shown)  # To screen a name takes longer than a poll.


def ranked(rows: list[Row]) -> list[Row]:
    """Gives those who have played their places, and returns them in order. Equals share one."""
    played = sorted((row for row in rows if row.has_played), key=lambda row: (-row.score, row.ms))
    firsts: dict[tuple[int, int], int] = {}
    for place, row in enumerate(played, 1):
        row.place = firsts.setdefault((row.score, row.ms), place)
    return played


def add_words(room: Room, rows: list[Row], hidden: frozenset[str]) -> None:
    """Gives each row its best word of the match, and those that nobody else found on a board."""
    goes = Go.objects.filter(seat__in=[row.seat_id for row in rows])
    found = [
        (seat_id, board, word, worth)
        for seat_id, board, words in goes.values_list("seat", "board", "words")
        for word, worth, *_ in words
        if not is_blocked(word, hidden)
    ]
    finders = Counter((board, word) for _, board, word in {each[:3] for each in found})
    by_seat = defaultdict(list)
    for seat_id, board, word, worth in sorted(found, key=lambda each: -each[3]):
        by_seat[seat_id].append((word, worth, finders[board, word] == 1))
    for row in rows:
        if own := by_seat[row.seat_id]:
            row.best, row.worth, _ = own[0]
            alone = list(dict.fromkeys(word for word, _, is_alone in own if is_alone))
            row.words, row.more = alone[:MOST_SHOWN], len(alone[MOST_SHOWN:])
