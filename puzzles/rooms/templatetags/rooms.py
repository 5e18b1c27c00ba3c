"""Template tags that bring rooms to other pages: `{% load rooms %}`."""

from datetime import timedelta
from typing import Any

from django import template
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from accounts.groups import names
from accounts.models import Member
from accounts.players import current_player
from accounts.pupil_gate import pupil_of
from puzzles.rooms import live
from puzzles.rooms.models import Room, Seat
from wordgames.lexicon.blocks import blocked_now

register = template.Library()
LATELY = timedelta(minutes=10)  # in which someone has had an open room in view
MOST_SHOWN = 3


@register.simple_tag
def open_rooms(request: HttpRequest, group_id: int | None = None) -> list[dict[str, Any]]:
    """Lists the open rooms that the player is in or that their groups have, or one group's."""
    if not (player := current_player(request)):
        return []
    seats = Seat.objects.filter(player=player)
    groups = Member.objects.filter(player=player, waiting=False).values("group")
    theirs = Q(pk__in=seats.filter(gone=False).values("room")) | Q(group__in=groups, locked=False)
    if pupil := pupil_of(request):
        theirs = Q(school_class=pupil.school_class_id)
    found = Room.objects.filter(
        theirs & Q(group=group_id) if group_id else theirs,
        pk__in=Seat.objects.filter(gone=False, seen_at__gt=timezone.now() - LATELY).values("room"),
        closed=False,
    ).exclude(pk__in=seats.filter(removed=True).values("room"))
    return [
        {
            "code": room.code,
            "game": live.of(room),
            "group": room.group and names.shown(room.group.name, blocked_now()),
        }
        for room in found.select_related("group").defer("puzzle").order_by("-pk")[:MOST_SHOWN]
    ]
