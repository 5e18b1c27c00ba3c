"""A group's seasons: the standings of a week, and freezing those that have finished."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.groups import points
from accounts.models import Group, Reaction, Result, Winner
from accounts.models.results import NOT_SUSPENDED
from wordgames.core.days import week_of
from wordgames.web.days import day_of, start_of

WEEK = timedelta(days=7)
GRACE = timedelta(minutes=5)  # for a round that was under way at midnight on Sunday
_MEMBER = "player__memberships"

Marks = dict[int, Any]  # by player


class Standing(NamedTuple):
    place: int
    total: int
    days: list[int]  # the points of each, from Monday


Standings = dict[int, Standing]  # by player, for those who have points


def results_in(groups: Sequence[Group], **filters: Any) -> QuerySet[Result]:
    """Returns members' results that may be shown, once for each group, which is `group_id`."""
    members = {
        f"{_MEMBER}__group__in": [group.pk for group in groups],
        f"{_MEMBER}__waiting": False,
    }
    found = Result.objects.filter(NOT_SUSPENDED, hidden=False, **members, **filters)
    return found.annotate(group_id=F(f"{_MEMBER}__group"))


def marks_in(
    groups: Sequence[Group], first: date, last: date, until: datetime, *, since_joining: bool = True
) -> dict[tuple[int, str, date], Marks]:
    """Returns what players are compared by, for each group, game and day, in two queries at most.

    A score stays the padded text that it is stored as, which sorts as the number does.
    """
    joined = {"started_at__gte": F(f"{_MEMBER}__joined_at")} if since_joining else {}
    counted = results_in(groups, day__range=(first, last), finished_at__lte=until, **joined)
    plays = {(group.pk, str(game)): game for group in groups for game in group.games}
    ranked = {key: game.ranked for key, game in plays.items()}
    marks: dict[tuple[int, str, date], Marks] = defaultdict(dict)
    columns = ("group_id", "game", "day", "player_id")
    for group_id, key, day, who, score in counted.values_list(*columns, Cast("score", TextField())):
        if (is_ranked := ranked.get((group_id, key))) is not None:
            marks[group_id, key, day][who] = score if is_ranked else None
    levels = {(group.pk, key): level for group in groups for key, level in group.timed.items()}
    if levels := {key: level for key, level in levels.items() if key in plays}:
        timed = counted.filter(game__in={key for _group, key in levels})
        # The first try comes last, and so stands: a second language would be a second go.
        for group_id, key, day, who, facts in timed.order_by("-pk").values_list(*columns, "facts"):
            level = levels.get((group_id, key))
            if level and (seconds := plays[group_id, key].race_time(facts, level)) is not None:
                marks[group_id, key, day][who] = -seconds
    return marks


def standings(groups: Sequence[Group], week: date) -> dict[int, Standings]:
    """Returns each group's standings in the season that begins on this Monday."""
    until = min(timezone.now(), start_of(week + WEEK) + GRACE)
    days: dict[int, dict[int, list[int]]] = {one.pk: defaultdict(lambda: [0] * 7) for one in groups}
    week_marks = marks_in(groups, week, week + timedelta(days=6), until)
    for (group_id, _game, day), marks in week_marks.items():
        weekday, of_group = day.weekday(), days[group_id]
        for who, earned in points.game_points(marks).items():
            of_group[who][weekday] += earned
    return {group_id: _placed(of_group) for group_id, of_group in days.items()}


def _placed(days: dict[int, list[int]]) -> Standings:
    totals = {who: points.season_total(each) for who, each in days.items()}
    return {
        who: Standing(place, totals[who], days[who]) for who, place in points.places(totals).items()
    }


def freeze(group: Group) -> None:
    """Stores the winners of every finished season, once.

    Call it before any change of members or games, which must not reach back into those weeks.
    """
    open_week = week_of(day_of(timezone.now() - GRACE))
    if group.open_week >= open_week:
        return
    with transaction.atomic():
        held = (
            Group.objects.select_for_update().filter(pk=group.pk, open_week__lt=open_week).first()
        )
        if held:
            Winner.objects.bulk_create(_winners(held, open_week))
            Reaction.objects.filter(member__group=held, result__day__lt=open_week).delete()
            Group.objects.filter(pk=held.pk).update(open_week=open_week)
    group.open_week = open_week


def _winners(group: Group, before: date) -> Iterator[Winner]:
    played = results_in([group], day__gte=group.open_week, day__lt=before)
    names = dict(group.members.values_list("player_id", "nickname"))
    days = played.values_list("day", flat=True).distinct()
    for week in sorted({week_of(day) for day in days if day}):
        for who, standing in standings([group], week)[group.pk].items():
            if standing.place == 1:
                name, total = names[who], standing.total
                yield Winner(group=group, week=week, player_id=who, nickname=name, points=total)
