"""Each board on a million results, against the same on ten thousand, with the cache off."""

import json
import random
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from django.core.cache import cache
from django.db import connection, transaction
from django.utils import timezone

from accounts import friends
from accounts.fields import DIGITS
from accounts.leaderboards import Leaderboard, Period
from accounts.models import Player, Result, User
from benchmarks.measuring import Figure, seconds
from wordgames.core.days import month_of, week_of
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today

SMALL, LARGE = 10_000, 1_000_000
DAYS = 40  # Everyone plays both games daily, so even today's small board has its hundred rows.
GAMES = ("wordfren", "roll")
FRIENDS = 20
LONG_HISTORY = 1000  # days that the viewer and their friends have played, in the large table
INSERT = """
    INSERT INTO accounts_result
        (player_id, game, slot, day, week, month, score, facts, started_at, listed, hidden)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, TRUE, FALSE)
"""


def run() -> Iterator[Figure]:
    chance = random.Random(1)
    _grow_to(SMALL, chance)
    player, *others = Player.objects.exclude(user=None).order_by("pk")[: FRIENDS + 1]
    assert player.user
    for other in others:
        assert other.user
        friends.accept(other.user, friends.ask(player.user, str(other.user)).pk)

    work: dict[str, Callable[[], object]] = {}
    for game in GAMES:
        for period in Period:
            board = Leaderboard(game, period, today(), blocked_now())
            work[f"{game} {period}"] = board.shared
            work[f"{game} {period} friends"] = partial(board.among_friends, player.user)
            work[f"{game} {period} own row"] = partial(board.best_of, player)
    small = _milliseconds(work)
    _play([player, *others], range(DAYS, LONG_HISTORY), chance)
    _grow_to(LARGE, chance)
    for name, ours in _milliseconds(work).items():
        met = ours <= 2 * small[name]
        yield Figure(
            f"leaderboard {name}", "ms", ours, small[name], "10,000 results", "at most 2×", met
        )
    with connection.cursor() as cursor:  # The ORM would load each row to delete it.
        cursor.execute("DELETE FROM accounts_result WHERE finished_at IS NULL AND listed")


def _milliseconds(work: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Times each as the best of many runs, taken in turns so that a busy moment falls on all."""
    best = dict.fromkeys(work, float("inf"))
    for _ in range(40):
        for name, query in work.items():
            cache.clear()
            best[name] = min(best[name], 1000 * seconds(query))
    return best


@transaction.atomic
def _grow_to(total: int, chance: random.Random) -> None:
    held = Result.objects.filter(finished_at=None).count()
    numbers = range(held // (2 * DAYS), total // (2 * DAYS))
    users = User.objects.bulk_create(
        User(email=f"{number}@example.test", username=f"player{number}") for number in numbers
    )
    players = Player.objects.bulk_create(Player(user=user) for user in users)
    _play(players, range(DAYS), chance)


@transaction.atomic
def _play(players: list[Player], days_ago: range, chance: random.Random) -> None:
    facts = json.dumps({"word": "wren", "tier": "Rare", "rating": 1, "points": 1, "words": 1})
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        for day in (today() - timedelta(days=back) for back in days_ago):
            dates = [str(each) for each in (day, day, week_of(day), month_of(day))]
            rows = [
                (player.pk, game, *dates, f"{chance.getrandbits(70):0{DIGITS}}", facts, now)
                for player in players
                for game in GAMES
            ]
            cursor.executemany(INSERT, rows)
