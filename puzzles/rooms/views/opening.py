"""Opening a room, and choosing its game."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_POST

from accounts import results
from accounts.groups import membership, names
from accounts.models import Group, Member, Player, SchoolClass
from accounts.models.groups import LONGEST_NICKNAME
from accounts.players import current_player, ensure_player
from accounts.pupil_gate import not_for_pupils
from accounts.rate_limits import Limit
from accounts.views.classes.access import teacher_required
from puzzles.rooms import class_rooms, live, matches, rooms, seats
from puzzles.rooms.models import Room, Seat
from puzzles.rooms.views.access import hosting
from wordgames.web import family_mode
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

OPEN = Limit("new rooms", 200, 3600, gettext_noop("That is a lot of new rooms."))
DOUBLE_TAP = timedelta(seconds=10)
LONGEST_KEPT = 100  # of a nickname that was refused, to show it again
_FORM = "puzzles/rooms/new.html"


@not_for_pupils
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if not live.offered():
        return _switched_off(request)
    given = request.POST if request.method == "POST" else request.GET
    member = _member(request, given.get("group", ""))
    context = _form(given) | {"member": member}
    if request.method != "POST":
        nickname = member.nickname if member else usual_nickname(request)
        return render(request, _FORM, context | {"nickname": nickname})
    typed, field = given.get("nickname", ""), "game"
    try:
        choice = _choice(given)
        field = "nickname"
        nickname = names.checked(typed, LONGEST_NICKNAME)
        OPEN.spend(address_of(request))
        group = member.group if member else None
        return redirect("room", _open(ensure_player(request), nickname, group, choice).code)
    except Refused as refusal:
        context |= {"nickname": typed[:LONGEST_KEPT], "errors": {field: refusal.message}}
        return refusal.applied_to(render(request, _FORM, context))


@require_http_methods(["GET", "HEAD", "POST"])
def change_game(request: HttpRequest, code: str) -> HttpResponse:
    room, _seat = hosting(request, code)
    if not live.offered():
        return _switched_off(request, room)
    if request.method != "POST":
        return render(request, _FORM, _form(request.GET, room.game) | {"room": room})
    try:
        matches.change_game(room.pk, **_choice(request.POST))
    except Refused as refusal:
        context = _form(request.POST) | {"room": room, "errors": {"game": refusal.message}}
        return refusal.applied_to(render(request, _FORM, context))
    return redirect("room-screen" if room.school_class_id else "room", room.code)


@require_POST
@teacher_required
def for_class(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """Goes to the big screen of the class's room, which it opens if there is none."""
    player = ensure_player(request)
    with transaction.atomic():
        results.lock_player(player)
        if not (room := rooms.in_use().filter(school_class=school_class, closed=False).first()):
            if not live.offered():
                return _switched_off(request)
            OPEN.spend(address_of(request))
            choice = _choice(QueryDict())
            room = rooms.create(None, school_class=school_class, family_mode=True, **choice)
        seats.join(room.pk, player, class_rooms.nickname_of(room, player), is_host=True)
    return redirect("room-screen", room.code)


def usual_nickname(request: HttpRequest) -> str:
    player = current_player(request)
    last = player and Seat.objects.filter(player=player).order_by("pk").last()
    return last.nickname if last else getattr(request.user, "username", None) or ""


@transaction.atomic
def _open(player: Player, nickname: str, group: Group | None, choice: dict[str, Any]) -> Room:
    results.lock_player(player)
    just_now = rooms.in_use().filter(
        seats__player=player,
        seats__is_host=True,
        seats__gone=False,
        seats__nickname=nickname,
        seats__joined_at__gt=timezone.now() - DOUBLE_TAP,
    )
    if room := just_now.filter(group=group, turn=0, closed=False, **choice).first():
        return room
    for_families = family_mode.is_on() or bool(group and group.family_mode)
    room = rooms.create(group, family_mode=for_families, **choice)
    seats.join(room.pk, player, nickname, is_host=True)
    return room


def _member(request: HttpRequest, group_id: str) -> Member | None:
    if not group_id:
        return None
    own = membership.memberships_of(current_player(request)).filter(waiting=False)
    if member := next((one for one in own if str(one.group_id) == group_id), None):
        return member
    raise membership.no_such_group()


def _switched_off(request: HttpRequest, room: Room | None = None) -> HttpResponse:
    context = {"room": room, "game": room and live.of(room)}
    status = 409 if request.method == "POST" else 200
    return render(request, "puzzles/rooms/switched_off.html", context, status=status)


def _form(given: QueryDict, usual: str = "") -> dict[str, Any]:
    offered, fields = live.offered(), {name: given.get(name, "") for name in given}
    chosen = offered.get(given.get("game", usual)) or next(iter(offered.values()))
    # Two ways to play one game share their options.
    parts = {game.templates: game for game in offered.values()}
    context = {"offered": offered.values(), "chosen": chosen, "parts": parts.values()}
    for game in parts.values():
        context |= game.options_context(fields)
    return context | {"boards": given.get("boards", "1")}


def _choice(given: QueryDict) -> dict[str, Any]:
    offered = live.offered()
    if not (game := offered.get(key := given.get("game", next(iter(offered))))):
        if key in live.every():
            raise Refused(400, _("That game is switched off on this site. Choose another."))
        raise Refused(400, _("Choose one of these games."))
    counts = {str(count): count for count in game.board_counts}
    boards = given.get("boards", "1") if len(counts) > 1 else "1"
    if boards not in counts:
        raise Refused(400, _("Choose how many boards to play."))
    options = game.read_options({name: given.get(name, "") for name in given})
    return {"game": game.key, "boards": counts[boards], "options": options}
