"""The Friends page and its buttons."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_POST

from accounts import friends
from accounts.friends_results import compare
from accounts.models import User
from accounts.rate_limits import Limit
from accounts.usernames import shown_name
from accounts.views.access import account_of, account_required, after_login
from accounts.views.repeats import repeatable, say_again, succeed
from wordgames.lexicon.blocks import blocked_now
from wordgames.web import days
from wordgames.web.errors import Refused

# Mistakes count too, or the form would be a quick way to list who has an account.
ASK = Limit("friend-request", 30, 3600, gettext_noop("That is a lot of friend requests."))
LONGEST_KEPT = 100

_ACTIONS: dict[str, tuple[Callable[[User, int], User], str]] = {
    "accept": (friends.accept, gettext_noop("You and %(name)s are now friends.")),
    "decline": (friends.decline, gettext_noop("You declined the request from %(name)s.")),
    "cancel": (friends.cancel, gettext_noop("Your request to %(name)s is cancelled.")),
    "end": (friends.end, gettext_noop("You and %(name)s are no longer friends.")),
    "refuse": (
        friends.refuse,
        gettext_noop("%(name)s can’t ask again. You can undo that on your Account page."),
    ),
}


@require_http_methods(["GET", "HEAD", "POST"])
@account_required
@repeatable
def page(request: HttpRequest) -> HttpResponse:
    user = account_of(request)
    if not user.username:
        return redirect(after_login(user, reverse("friends")))
    if request.method != "POST":
        return _render(request)
    typed = request.POST.get("username", "").strip()[:LONGEST_KEPT]
    try:
        ASK.spend(str(user.pk))
        link = friends.ask(user, typed)
    except Refused as refusal:
        return _render(request, typed, refusal)
    done = (
        gettext_noop("%(name)s had asked too, so you are now friends.")
        if link.accepted_at
        else gettext_noop("Request sent to %(name)s.")
    )
    return _say(request, done, link.other_than(user), "friends")


@require_POST
@account_required
@repeatable
def act(request: HttpRequest, link_id: int, action: str) -> HttpResponse:
    if action not in _ACTIONS:
        raise Refused(404, _("There is no page at this address."))
    change, done = _ACTIONS[action]
    try:
        return _say(request, done, change(account_of(request), link_id), "friends")
    except Refused as refusal:
        # Usually the other player acted first, and the page as it is now shows how.
        messages.error(request, refusal.message)
        return _render(request, status=refusal.status)


@require_POST
@account_required
@repeatable
def allow(request: HttpRequest, refusal_id: int) -> HttpResponse:
    other = friends.allow(account_of(request), refusal_id)
    return _say(request, gettext_noop("%(name)s can ask again."), other, "account")


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Says who invites, to a guest too, whom the button then sends to log in."""
    user, other = request.user, friends.inviter(token)
    name = shown_name(other.username, other.name_hidden, blocked_now())
    if isinstance(user, User):
        if not user.username:
            return redirect(after_login(user, request.path))
        if request.method == "POST":
            friends.take_up(user, other)
            done = _("You and %(name)s are now friends.") % {"name": name}
            return say_again(request, done, "friends")
        if other == user or other.pk in friends.friend_ids(user):
            return redirect("friends")
    elif request.method == "POST":
        return redirect(reverse("login", query={"next": request.path}))
    return render(request, "accounts/friend_invitation.html", {"name": name})


def _say(request: HttpRequest, sentence: str, other: User, to: str) -> HttpResponse:
    name = shown_name(other.username, other.name_hidden, blocked_now())
    return succeed(request, _(sentence) % {"name": name}, to)


def _render(
    request: HttpRequest, typed: str = "", refusal: Refused | None = None, status: int = 200
) -> HttpResponse:
    user, blocked = account_of(request), blocked_now()
    circle = friends.circle_of(user, blocked)
    yesterday = request.GET.get("day") == "yesterday"
    link = settings.SITE_URL + reverse("friend-invitation", args=[friends.invitation_of(user)])
    context = {
        "invitation": _("Be my friend, and we can compare our word games: %(link)s")
        % {"link": link},
        "circle": circle,
        "tables": compare(user, circle, days.yesterday() if yesterday else days.today(), blocked),
        "yesterday": yesterday,
        "most": friends.MOST_FRIENDS,
        "typed": typed,
        "error": refusal.message if refusal else "",
    }
    response = render(request, "accounts/friends.html", context, status=status)
    return refusal.applied_to(response) if refusal else response
