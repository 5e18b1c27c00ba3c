"""Lets only a group's members reach its views. To anyone else it doesn't exist."""

from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts.groups import membership
from accounts.models import Member
from accounts.players import current_player
from accounts.views.access import View
from wordgames.web import family_mode


def member_required(view: View) -> View:
    """Calls the view with the visitor's `Member` for the group's id. A POST locks the group."""

    @wraps(view)
    def guarded(request: HttpRequest, group_id: int, **kwargs: Any) -> HttpResponse:
        member = member_of(request, group_id, waiting=False)
        with family_mode.on_if(lambda: member.group.family_mode):
            if request.method != "POST":
                return view(request, member, **kwargs)
            with transaction.atomic():
                membership.locked(group_id)
                return view(request, member_of(request, group_id, waiting=False), **kwargs)

    return guarded


def member_of(request: HttpRequest, group_id: int, **filters: Any) -> Member:
    player = current_player(request)
    member = membership.memberships_of(player).filter(group__id=group_id, **filters).first()
    if not (player and member):
        raise membership.no_such_group()
    member.player = player
    return member
