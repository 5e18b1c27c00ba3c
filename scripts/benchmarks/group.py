"""The page of a full group with two years of results, against that of a group of five with a week.

It is the worst moment: late on a Sunday, when everyone has played every game on every day.
"""

import json
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

from django.conf import settings
from django.db import connection, transaction
from django.test import Client, override_settings
from django.urls import reverse
from django.utils import timezone

from accounts import games
from accounts.fields import DIGITS
from accounts.groups import invitations, names
from accounts.groups.membership import MOST_MEMBERS
from accounts.models import Group, Member, Player, Result, User, Winner
from benchmarks.admin import UNCOLLECTED
from benchmarks.measuring import Figure
from puzzles.wordfren import packing, publishing
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import DAILY_GAMES, Move, Round, WordFrenPuzzle
from wordgames.core.days import month_of, week_of
from wordgames.lexicon import editions
from wordgames.web.days import start_of, today

SITE_RESULTS, DAYS, OTHERS_DAYS = 1_000_000, 730, 40
MOVES, WAYS_TO_PLAY = 25, 10
RUNS = 40
INSERT = """
    INSERT INTO accounts_result (player_id, game, slot, day, week, month, score, facts,
        started_at, finished_at, listed, hidden)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, FALSE)
"""

Played = tuple[State, list[dict[str, Any]]]  # a round's last state, and its moves' outcomes


def run() -> Iterator[Figure]:
    chance, members = random.Random(1), User.objects.filter(email__endswith="@group.test")
    with _on_a_sunday():
        ways = [play_a_round(chance) for _ in range(WAYS_TO_PLAY)]
        small = _milliseconds(_group(5, 7, ways, chance))
        full = _group(MOST_MEMBERS, DAYS, ways, chance)
        missing = SITE_RESULTS - Result.objects.count()
        others = _players(max(missing // (OTHERS_DAYS * len(games.with_modes())) + 1, 0), "other")
        _store_results(others, OTHERS_DAYS, chance)
        ours = _milliseconds(full)
    yield Figure(
        "group", "ms", ours, small, "5 members and a week", "at most 3×", ours <= 3 * small
    )
    with _in_bulk(), connection.cursor() as cursor:
        Group.objects.filter(members__player__user__in=members).delete()
        Round.objects.filter(result__player__user__in=members).delete()
        # The ORM would load each row to delete it.
        held, values = Player.objects.filter(user__in=members).values("pk").query.sql_with_params()
        cursor.execute(f"DELETE FROM accounts_result WHERE player_id IN ({held})", values)
        members.delete()


@contextmanager
def _on_a_sunday() -> Iterator[None]:
    evening = start_of(week_of(today()) + timedelta(days=6)) + timedelta(hours=23)
    site = {"STORAGES": settings.STORAGES | UNCOLLECTED, "ALLOWED_HOSTS": ["testserver"]}
    Path(settings.STATIC_ROOT).mkdir(exist_ok=True)  # WhiteNoise warns if it is missing.
    with patch.object(timezone, "now", lambda: evening), override_settings(**site):
        yield


@contextmanager
def _in_bulk() -> Iterator[None]:
    """Writes in one transaction with a large page cache, which the measured pages don't get."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size")
        (usual,) = cursor.fetchone()
        cursor.execute("PRAGMA cache_size = -700000")
        yield
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA cache_size = {usual}")


def _milliseconds(group: Group) -> float:
    """Returns the least CPU time that the page took, as the group's owner sees it."""
    client, path = Client(), reverse("group", args=[group.pk])
    client.force_login(User.objects.get(pk=group.members.get(is_owner=True).player.user_id or 0))
    best = float("inf")
    for _ in range(RUNS):
        start = time.process_time()
        page = client.get(path)
        best = min(best, time.process_time() - start)
        assert page.status_code == 200
        assert b"/race/" in page.content  # Only a viewer who has played is offered one.
    return 1000 * best


@_in_bulk()
def _group(size: int, days: int, ways: list[Played], chance: random.Random) -> Group:
    """Makes a group that plays every game, races the unranked ones, and has its seasons frozen."""
    week, players = week_of(today()), _players(size, f"of{size}_")
    group = Group.objects.create(
        name=f"Group of {size}",
        code=invitations.new_code(),
        open_week=week,
        chosen=dict.fromkeys(games.with_modes(), True),
        timed={game: game.levels[0] for game in games.with_modes() if game.levels},
    )
    Member.objects.bulk_create(
        Member(
            group=group,
            player=player,
            nickname=f"Member {number}",
            nickname_key=names.key_of(f"Member {number}"),
            is_owner=number == 0,
            joined_at=start_of(today() - timedelta(days=days)),
        )
        for number, player in enumerate(players)
    )
    Winner.objects.bulk_create(
        Winner(group=group, week=week - timedelta(weeks=back), nickname="Member 1", points=80)
        for back in range(1, days // 7)
    )
    _store_results(players, days, chance)
    _store_rounds(players, ways)
    return group


def _players(count: int, prefix: str) -> list[Player]:
    users = User.objects.bulk_create(
        User(email=f"{prefix}{number}@group.test", username=f"{prefix}{number}")
        for number in range(count)
    )
    return Player.objects.bulk_create(Player(user=user) for user in users)


@_in_bulk()
def _store_results(players: list[Player], days: int, chance: random.Random) -> None:
    with connection.cursor() as cursor:
        for back in reversed(range(days)):
            cursor.executemany(INSERT, list(_rows(players, today() - timedelta(days=back), chance)))


def _rows(players: list[Player], day: date, chance: random.Random) -> Iterator[tuple[Any, ...]]:
    dates = [str(each) for each in (day, day, week_of(day), month_of(day))]
    at = connection.ops.adapt_datetimefield_value(start_of(day) + timedelta(hours=12))
    for game in games.with_modes():
        for player in players:
            figure = chance.randrange(1, 30_000)
            if game.levels:
                facts = {"theme": "Birds", "difficulty": game.levels[0], "found": 10, "total": 10}
                facts |= {"seconds": 60 + figure // 50, "hints": figure % 3}
            elif game.shows_word:
                facts = {"word": "wren", "tier": "Rare", "beats": 50}
            else:
                facts = {"points": figure, "words": MOVES, "rating": figure // 3}
            score = f"{figure:0{DIGITS}}"
            yield player.pk, str(game), *dates, score, json.dumps(facts), at, at, game.ranked


def play_a_round(chance: random.Random, words: int = MOVES) -> Played:
    """Plays today's board through the real referee, so that what is stored has its true size."""
    board = publishing.daily(today())
    puzzle, lists = board.to_engine(), editions.vocabulary(board.edition_id)
    referee, state, outcomes = Referee(puzzle, lists), State.opening(puzzle), []
    for number in range(words):
        word = chance.choice(sorted(solve(state.board.letters, lists.accepted)))
        state, outcome = referee.play_word(state, word, 3000 * number)
        outcomes.append(outcome.to_json())
    return state, outcomes


def _store_rounds(players: list[Player], ways: list[Played]) -> None:
    for mode, game in DAILY_GAMES.items():
        board = publishing.daily(today(), mode)
        todays = Result.objects.filter(player__in=players, game=game, day=today())
        for place, result in enumerate(todays.order_by("pk")):
            # The first way is the viewer's alone, so that they have words that nobody else found.
            store_round(result, board, ways[place and 1 + place % (len(ways) - 1)])


def store_round(result: Result, board: WordFrenPuzzle, played: Played) -> None:
    """Stores a finished round as the site does: as rows, which are then packed."""
    state, outcomes = played
    round_ = Round.objects.create(
        result=result, puzzle=board, state=state.to_json(), next_number=len(outcomes) + 1
    )
    Move.objects.bulk_create(
        Move(round=round_, number=number, ms=3000 * number, sent=one["word"], outcome=one)
        for number, one in enumerate(outcomes, 1)
    )
    if not packing.pack(round_):
        raise RuntimeError("A finished round was not packed.")
