"""A season's points, against a plain second implementation, and what becomes of it afterwards."""

import math
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest
import time_machine
from django.test import Client

from accounts.groups import seasons
from accounts.models import Member, Result, Winner
from tests.support.accounts import account, client_of
from tests.support.groups import (
    filled,
    founded,
    joined,
    page_of,
    post,
    scored,
    send_settings,
    texts,
)
from wordgames.core.days import week_of

pytestmark = pytest.mark.django_db

DAY = timedelta(days=1)
MONDAY = week_of(datetime.now(UTC).date() + 14 * DAY)
START = datetime.combine(MONDAY, datetime.min.time(), UTC)


@pytest.fixture
def clock():
    with time_machine.travel(START, tick=False) as clock:
        yield clock


def by_the_rules(plays):
    """Each player's place and total, from (player, day, game, mark). A mark may be None."""
    daily = {who: Counter() for who, *_ in plays}
    for who, day, game, mark in plays:
        rivals = [m for w, d, g, m in plays if (d, g) == (day, game) and w != who and m is not None]
        daily[who][day] += 1
        if rivals and mark is not None:
            share = Fraction(sum(mark > other for other in rivals), len(rivals))
            daily[who][day] += math.floor(4 * share + Fraction(1, 2))
    totals = {who: sum(n for _, n in days.most_common(5)) for who, days in daily.items()}
    return {who: (1 + sum(t > own for t in totals.values()), own) for who, own in totals.items()}


@pytest.mark.parametrize("seed", range(8))
def test_points_agree_with_the_rules_on_random_weeks(clock, seed):
    chance, timed = random.Random(seed), seed % 2
    group, owner = founded()
    send_settings(owner, **{"timed-wordsearch": "hard" if timed else ""})
    members = [owner, *filled(group, (1, 3, 8, 11)[seed // 2])]
    for late in chance.sample(members[1:], len(members) // 3):
        late.joined_at = START + timedelta(hours=chance.randrange(7 * 24))
        late.save()
    leavers = chance.sample(members[1:], len(members) // 4)
    plays = []
    for day in range(-1, 8):
        for member in members:
            for game in chance.sample(["wordfren", "wordsearch", "roll"], chance.randint(1, 3)):
                clock.move_to(begun := START + timedelta(days=day, hours=chance.randrange(24)))
                mark, facts = chance.choice([0, 9, 10, 10, 100, 2**70]), {}
                score = mark
                if game == "wordsearch":
                    seconds, hints = chance.choice([60, 90, 120]), chance.randrange(3)
                    level = chance.choice(["hard", "hard", "easy"])
                    facts = {"seconds": seconds, "hints": hints, "difficulty": level}
                    mark = -seconds - 30 * hints if timed and level == "hard" else None
                result = scored(member.player, game, score, **facts)
                if chance.random() < 0.1:
                    Result.objects.filter(pk=result.pk).update(finished_at=None)
                elif 0 <= day < 7 and begun >= member.joined_at and member not in leavers:
                    plays.append((member.player_id, day, game, mark))
    Member.objects.filter(pk__in=[one.pk for one in leavers]).delete()
    clock.move_to(START + 8 * DAY)
    group.refresh_from_db()
    expected = by_the_rules(plays)
    found = seasons.standings([group], MONDAY)[group.pk]
    assert {who: one[:2] for who, one in found.items()} == expected
    page_of(owner)
    winners = {who: total for who, (place, total) in expected.items() if place == 1}
    assert dict(Winner.objects.values_list("player", "points")) == winners


@pytest.fixture
def won_by_sam(clock):
    group, pat = founded()
    sam = joined(group, "Sam", client_of(account("Samuel")))
    scored(pat.player, "wordfren", 10), scored(sam.player, "wordfren", 20)
    clock.move_to(START + 8 * DAY)
    return pat, sam


@pytest.mark.parametrize(
    "change",
    [
        lambda pat, sam: post(sam, "leave/"),
        lambda pat, sam: post(pat, f"members/{sam.pk}/remove/"),
        lambda pat, sam: send_settings(pat, games=["roll"]),
        lambda pat, sam: (page_of(pat), Result.objects.filter(player=sam.player).delete()),
    ],
)
def test_no_later_change_reaches_a_finished_season(won_by_sam, change):
    change(*won_by_sam)
    for _ in range(2):
        assert texts(page_of(won_by_sam[0]), ".winners bdi, .winners b") == ["Sam", "5"]


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_deleted_account_is_a_former_member(won_by_sam, leaves_first):
    pat, sam = won_by_sam
    if leaves_first:
        post(sam, "leave/")
    sam.client.post("/account/delete/", {"confirm": "delete"})
    assert texts(page_of(pat), ".winners bdi") == ["Former member"]
    assert list(Winner.objects.values_list("player", "nickname")) == [(None, "")]


def test_unvisited_weeks_are_all_frozen_and_a_tie_is_shared(clock):
    group, pat = founded()
    sam = joined(group)
    for week in range(10):
        clock.move_to(START + 7 * week * DAY)
        scored(pat.player, "wordfren", 5), scored(sam.player, "wordfren", week)
    clock.move_to(START + 80 * DAY)
    listed = [sorted(one.split(", ")) for one in texts(page_of(pat, "?all=1"), ".winners strong")]
    assert listed == [["Sam"]] * 4 + [["Pat", "Sam"]] + [["Pat"]] * 5
    assert len(texts(page_of(pat), ".winners li")) == 8


def test_a_game_from_before_joining_shows_but_earns_nothing(clock):
    group, pat = founded()
    _other, sam = founded("Elsewhere", "Sam", Client())
    scored(sam.player, "wordfren", 777)
    clock.shift(60)
    joined(group, "Sam", sam.client)
    page = page_of(pat)
    assert texts(page, "#table summary b") == ["777"]
    assert texts(page, ".season td b") == ["0", "0"]
