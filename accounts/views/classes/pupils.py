"""A pupil's way in and out, and the class's scores."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import games, guest_cookie, sessions
from accounts.classes import cards, roster
from accounts.groups.invitations import tidied
from accounts.login import waiting
from accounts.models import Result
from accounts.private_gate import way_in
from accounts.pupil_gate import pupil_of
from accounts.rate_limits import Limit
from accounts.views.classes.access import class_of, no_such_class
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of, set_private_cookie

_MESSAGE = gettext_noop("That is a lot of wrong codes.")
# Past the first, a right code still works, so one joker can't lock a school out.
WRONG = Limit("wrong cards", 60, 600, _MESSAGE)
GUESSES = Limit("guesses at cards", 1000, 600, _MESSAGE)


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def log_in(request: HttpRequest) -> HttpResponse:
    """A card's QR code fills the form in. Only the POST logs in, so a link changes nobody."""
    template = "accounts/classes/log_in.html"
    typed = (request.POST if request.method == "POST" else request.GET).get("code", "")[:100]
    if request.method != "POST":
        return render(request, template, {"code": typed, "lapsed": "lapsed" in request.GET})
    try:
        code = tidied(typed)
        _check(code, address_of(request))
    except Refused as refusal:
        return refusal.applied_to(
            render(request, template, {"code": typed, "error": refusal.message})
        )
    response, before = redirect("home"), request.COOKIES[guest_cookie.COOKIE]
    if not pupil_of(request):
        sessions.log_out(request)
        set_private_cookie(response, guest_cookie.SET_ASIDE, before, guest_cookie.LIFETIME)
    if before == cards.cookie_for(code):
        return response
    guest_cookie.become(request, cards.cookie_for(code))
    return _wiped(request, response)


def _check(code: str, address: str) -> None:
    if len(code) != cards.CODE_LENGTH:
        fault = _("A card’s code has %(length)s letters and digits, and this has %(count)s.")
        raise Refused(400, fault % {"length": cards.CODE_LENGTH, "count": len(code)})
    GUESSES.spend(address)
    if not cards.pupil_at(cards.browser_for(code)):
        WRONG.spend(address)
        raise Refused(400, _("No card has that code. Check it, or ask your teacher."))
    GUESSES.refund(address)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    if not pupil_of(request):
        return redirect("pupil")
    guest_cookie.start_afresh(request)
    return _wiped(request, redirect("pupil"))


def _wiped(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Leaves nothing of whoever had the browser: no open form, notice, wait or unsent move."""
    rotate_token(request)
    list(messages.get_messages(request))
    waiting.forget(response)
    response["Clear-Site-Data"] = '"storage"'
    return response


@require_safe
def scores(request: HttpRequest, class_id: int) -> HttpResponse:
    """Today's scores, for the teacher, and for the pupils if the teacher allows it."""
    viewer = pupil_of(request)
    if viewer and viewer.school_class_id == class_id and viewer.school_class.shows_scores:
        school_class = viewer.school_class
    elif request.user.is_authenticated and not viewer:
        school_class = class_of(request, class_id)
    else:
        raise no_such_class()
    played = Result.objects.filter(player__in=school_class.pupils.values("player"), day=today())
    done = {(one.player_id, one.game): one for one in played.order_by("-pk") if one.finished}
    offered = games.switched_on()
    rows = [
        (pupil, [_shown(game, done.get((pupil.player_id, game))) for game in offered])
        for pupil in roster.pupils_of(school_class)
    ]
    context = {"school_class": school_class, "played": offered, "rows": rows}
    return render(request, "accounts/classes/scores.html", context)


def _shown(game: games.Game, result: Result | None) -> str:
    if not result:
        return ""
    return games.points(game.shown_score(result)) if game.ranked else _("Solved")
