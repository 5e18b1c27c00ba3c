"""A group's settings: every member's own, and the owner's tools."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_POST

from accounts import games
from accounts.groups import membership, names, owning
from accounts.guest_cookie import browser_of
from accounts.models import Group, Member
from accounts.models.groups import LONGEST_NAME, LONGEST_NICKNAME
from accounts.rate_limits import Limit
from accounts.views.access import View
from accounts.views.groups.access import member_of, member_required
from accounts.views.repeats import SECONDS, say_again
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused

# Whoever has left has no place in which to remember a first tap, so a counter marks their browser.
_JUST_WENT = Limit("left a group", 1, SECONDS)
_ACTIONS: dict[str, tuple[Callable[[Member, Member], None], str]] = {
    "admit": (owning.admit, gettext_noop("They are in.")),
    "remove": (
        owning.remove,
        gettext_noop(
            "They are removed. The invitation is new, so the old one won’t let them back."
        ),
    ),
    "decline": (owning.decline, gettext_noop("You turned them away.")),
    "share": (owning.share, gettext_noop("They are now an owner too.")),
    "hand-over": (owning.hand_over, gettext_noop("They now own the group.")),
}


@require_http_methods(["GET", "HEAD", "POST"])
@member_required
def page(request: HttpRequest, member: Member) -> HttpResponse:
    if request.method != "POST":
        return _page(request, member)
    _check_owns(member)
    group, sent = member.group, request.POST
    wanted, admits = sent.getlist("games"), sent.get("admits", "")
    timed = {game: level for game in _timeable() if (level := sent.get(f"timed-{game}"))}
    is_offered = all(level in games.get(game).levels for game, level in timed.items())
    if admits not in Group.Admits.values or not is_offered:
        raise Refused(400, _("Choose one of the options that the form offers."))
    # The form lacks a game that the site has switched off, and its choices wait for it.
    group.chosen |= {game: game in wanted for game in _offered()}
    timed |= {game: level for game, level in group.timed.items() if game not in _offered()}
    group.admits, group.timed, group.family_mode = admits, dict(timed), "family_mode" in sent
    field = "name"
    try:
        group.name = names.checked(sent.get("name", ""), LONGEST_NAME)
        field = "games"
        if not group.shown_games:
            raise Refused(400, _("Choose at least one game."))
    except Refused as refusal:
        typed = {"typed_name": sent.get("name", "")[:100], "errors": {field: refusal.message}}
        return refusal.applied_to(_page(request, member, typed))
    group.save()
    return _done(request, member, _("Saved."))


@require_POST
@member_required
def replace_invitation(request: HttpRequest, member: Member) -> HttpResponse:
    _check_owns(member)
    owning.replace_invitation(member.group, request.POST.get("code", ""))
    done = _("The invitation is new. The old link and code no longer work.")
    return say_again(request, done, reverse("group", args=[member.group_id]))


@require_http_methods(["GET", "HEAD", "POST"])
@member_required
def rename(request: HttpRequest, member: Member, member_id: int) -> HttpResponse:
    """Renames the visitor, or for an owner any member."""
    if request.method != "POST":  # A refused name leaves the browser at this address.
        return redirect("group-settings", member.group_id)
    if member_id != member.pk:
        _check_owns(member)
    if not (renamed := member.group.members.filter(pk=member_id).first()):
        raise _no_such_member()
    typed = request.POST.get("nickname", "")
    try:
        membership.rename(renamed, names.checked(typed, LONGEST_NICKNAME))
    except Refused as refusal:
        mistake = {"renaming": member_id, "typed": typed[:100], "name_error": refusal.message}
        return refusal.applied_to(_page(request, member, mistake))
    return _done(request, member, _("Saved."))


@require_POST
@member_required
def act(request: HttpRequest, member: Member, member_id: int, action: str) -> HttpResponse:
    if action not in _ACTIONS:
        raise Refused(404, _("There is no page at this address."))
    change, done = _ACTIONS[action]
    other = member.group.members.filter(pk=member_id).first()
    # The second tap of a double tap finds them the owner, or finds them gone.
    if not (action == "hand-over" and other and other.is_owner and not member.is_owner):
        _check_owns(member)
        if other:
            change(member, other)
        elif change not in (owning.remove, owning.decline):
            raise _no_such_member()
    return _done(request, member, _(done))


def _going(done: str) -> Callable[[Callable[[Member], None]], View]:
    """Makes a view of a change after which the visitor is no longer in the group."""

    def decorate(change: Callable[[Member], None]) -> View:
        @require_POST
        @wraps(change)
        def view(request: HttpRequest, group_id: int) -> HttpResponse:
            who = f"{browser_of(request)} {request.path}"
            with transaction.atomic():
                membership.locked(group_id)
                try:
                    member = member_of(request, group_id)
                except Refused:
                    if not _JUST_WENT.seconds_left(who):
                        raise
                else:
                    change(member)
                    _JUST_WENT.allows(who)
            return say_again(request, _(done), "groups")

        return view

    return decorate


@_going(gettext_noop("You have left the group."))
def leave(member: Member) -> None:
    membership.remove(member)


@_going(gettext_noop("The group is deleted."))
def delete(member: Member) -> None:
    if member.waiting:
        raise membership.no_such_group()
    _check_owns(member)
    member.group.delete()


def _check_owns(member: Member) -> None:
    if not member.is_owner:
        raise Refused(403, _("Only an owner of the group can do that."))


def _no_such_member() -> Refused:
    return Refused(404, _("That player is no longer in the group."))


def _offered() -> list[games.Game]:
    return games.switched_on(games.with_modes())


def _timeable() -> list[games.Game]:
    return [game for game in _offered() if game.levels and not game.ranked]


def _done(request: HttpRequest, member: Member, message: str) -> HttpResponse:
    return say_again(request, message, reverse("group-settings", args=[member.group_id]))


def _page(request: HttpRequest, member: Member, more: dict[str, Any] | None = None) -> HttpResponse:
    group, blocked = member.group, blocked_now()
    members = list(group.members.order_by("joined_at", "pk"))
    for one in (member, *members):
        one.nickname = names.shown(one.nickname, blocked)
    context = {
        "member": member,
        "group": group,
        "name": names.shown(group.name, blocked),
        "typed_name": group.name,
        "members": [one for one in members if not one.waiting],
        "waiting": [one for one in members if one.waiting],
        "all_games": _offered(),
        "timings": [
            (game, group.timed.get(game), {level: game.level_name(level) for level in game.levels})
            for game in _timeable()
        ],
    }
    return render(request, "accounts/groups/settings.html", context | (more or {}))
