"""Where a player stands in each of their groups, for pages outside them."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from accounts.groups import names, points, seasons
from accounts.groups.membership import memberships_of
from accounts.models import Group, Player
from wordgames.core.days import week_of


class Place(NamedTuple):
    group_id: int
    name: str
    place: int  # 0 if they have none
    among: int
    points: int = 0
    waiting: bool = False
    asking: int = 0  # how many wait for this player to let them in


def in_seasons(player: Player | None, day: date, blocked: Set[str]) -> list[Place]:
    """Returns the player's place this week in each group, among its members."""
    size = Count("group__members", filter=Q(group__members__waiting=False))
    members = list(memberships_of(player).annotate(size=size, everyone=Count("group__members")))
    if not members:
        return []
    standings = seasons.standings([member.group for member in members], week_of(day))
    places = []
    for member in members:
        place, total, _days = standings[member.group_id].get(member.player_id, (0, 0, []))
        name = names.shown(member.group.name, blocked)
        asking = (member.everyone - member.size) * member.is_owner
        places.append(
            Place(member.group_id, name, place, member.size, total, member.waiting, asking)
        )
    return places


def in_game(player: Player | None, game: str, day: date, blocked: Set[str]) -> list[Place]:
    """Returns the place of the player's result in each group, among those who have played."""
    groups: list[Group] = [
        member.group
        for member in memberships_of(player).filter(waiting=False)
        if game in member.group.games
    ]
    if not (player and groups):
        return []
    todays = seasons.marks_in(groups, day, day, timezone.now(), since_joining=False)
    places = []
    for group in groups:
        if player.pk in (marks := todays.get((group.pk, game, day), {})):
            compared = {who: mark for who, mark in marks.items() if mark is not None}
            place = points.places(compared).get(player.pk, 0)
            among = len(compared if place else marks)
            places.append(Place(group.pk, names.shown(group.name, blocked), place, among))
    return places
