"""The account's own pages: its name, its devices, its data, and leaving."""

from collections.abc import Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import Any, cast
from wsgiref.util import FileWrapper

from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import features, friends, results, sessions, usernames
from accounts.classes import roster
from accounts.export import as_json
from accounts.groups import membership
from accounts.guest_cookie import browser_of
from accounts.login import waiting
from accounts.models import LoginLink, Player, Pupil, User
from accounts.rate_limits import Limit
from accounts.views.access import account_of, account_required, safe_next
from accounts.views.repeats import SECONDS, repeatable, say_again, succeed
from wordgames.lexicon.blocks import blocked_now
from wordgames.web import branding, lanes
from wordgames.web.errors import Refused

RENAME = Limit("rename", 30, 3600, gettext_noop("That is a lot of names."))
DOWNLOAD = Limit("download", 10, 3600, gettext_noop("That is a lot of downloads."))
HELD_IN_MEMORY, _BLOCK = 2**20, 2**16  # bytes of a download
# A deleted account has no session to remember a first tap in, so a counter marks its browser.
_JUST_DELETED = Limit("deleted an account", 1, SECONDS)
_DELETED = gettext_noop("Your account and all that it played are deleted.")


@require_http_methods(["GET", "HEAD", "POST"])
@account_required
def account(request: HttpRequest) -> HttpResponse:
    form = _rename(request)
    if form is None:
        messages.success(
            request, _("You are now %(name)s.") % {"name": account_of(request).username}
        )
        return redirect("account")
    return _settings_page(request, form)


@require_http_methods(["GET", "HEAD", "POST"])
@account_required
def choose_name(request: HttpRequest) -> HttpResponse:
    form = _rename(request)
    if form is None:
        return redirect(safe_next(request))
    context = form | {"next": safe_next(request)}
    return render(request, "accounts/choose_name.html", context, status=form["status"])


@require_POST
@account_required
def show_page(request: HttpRequest) -> HttpResponse:
    """Shows or hides the public page. The form names the state, so a repeat undoes nothing."""
    user, wanted = account_of(request), request.POST.get("page")
    if wanted not in ("shown", "hidden"):
        raise Refused(400, _("Your public page can be “shown” or “hidden”. Nothing was changed."))
    user.page_hidden = wanted == "hidden"
    user.save(update_fields=["page_hidden"])
    hidden, shown = _("Your public page is hidden."), _("Your public page is no longer hidden.")
    messages.success(request, hidden if user.page_hidden else shown)
    return redirect("account")


@require_POST
@account_required
@repeatable
def end_devices(request: HttpRequest, device_id: int | None = None) -> HttpResponse:
    """Logs out one other device, or with no id all of them."""
    others = account_of(request).devices.exclude(session_id=request.session.session_key or "")
    count = sessions.end(others if device_id is None else others.filter(pk=device_id))
    if device_id is not None and not count:
        raise Refused(404, _("That isn’t one of your other devices, or it is logged out already."))
    done = ngettext(
        "Logged out of %(count)s other device.", "Logged out of %(count)s other devices.", count
    )
    return succeed(request, done % {"count": count}, "account")


@require_safe
@account_required
@lanes.LONG_WORK
def download(request: HttpRequest) -> HttpResponse:
    DOWNLOAD.spend(str(request.user.pk))
    response = _json_file(as_json(account_of(request)))
    name = f"{branding.current().file_stem}.json"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    response["Cache-Control"] = "no-store"
    return cast(HttpResponse, response)


def _json_file(pieces: Iterable[str]) -> HttpResponseBase:
    """Streams a long text through a temporary file.

    So a slow download holds no database connection, and a failure is an error, not half a file.
    """
    with ExitStack() as closing:
        file = closing.enter_context(SpooledTemporaryFile(HELD_IN_MEMORY))
        for piece in pieces:
            file.write(piece.encode())
        size = file.tell()
        file.seek(0)
        if size <= HELD_IN_MEMORY:
            return HttpResponse(file.read(), content_type="application/json")
        response = StreamingHttpResponse(FileWrapper(file, _BLOCK), content_type="application/json")
        response["Content-Length"] = size
        closing.pop_all()  # The response closes it.
        return response


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated and _JUST_DELETED.seconds_left(browser_of(request)):
        return say_again(request, _(_DELETED), "home")
    return _delete(request)


@account_required
def _delete(request: HttpRequest) -> HttpResponse:
    user, typed = account_of(request), request.POST.get("confirm", "")
    if typed.strip().upper() not in ("DELETE", pgettext("typed to confirm", "DELETE")):
        mistake = {"confirm": typed[:100], "confirm_error": _("Type the word DELETE to confirm.")}
        return _settings_page(request, {"name": user.username or "", "status": 400} | mistake)
    _JUST_DELETED.allows(browser_of(request))
    try:
        _erase(user)
    except IntegrityError:  # On PostgreSQL, another device may store a move half-way through.
        _erase(user)
    request.session.flush()
    messages.success(request, _(_DELETED))
    response = redirect("home")
    waiting.forget(response)
    return response


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    sessions.log_out(request)
    messages.success(request, _("You are logged out."))
    response = redirect("home")
    waiting.forget(response)  # Or a link confirmed later would log the browser in again.
    return response


@transaction.atomic
def _erase(user: User) -> None:
    sessions.end(user.devices.all())
    pupils = Pupil.objects.filter(school_class__teacher=user).values_list("player", flat=True)
    results.lock_for_deletion(Player.objects.filter(Q(user=user) | Q(pk__in=list(pupils))))
    roster.delete(user.classes.all())
    for player in Player.objects.filter(user=user):
        membership.forget(player)
        for feature in features.registered():
            feature.forget(player)
    LoginLink.objects.filter(email=user.email).delete()
    kind = ContentType.objects.get_for_model(User)
    logged = LogEntry.objects.filter(content_type=kind, object_id=str(user.pk))
    logged.update(object_repr="A deleted account")
    User.objects.filter(pk=user.pk).delete()


def _rename(request: HttpRequest) -> dict[str, Any] | None:
    """Handles the username form. Returns None once renamed, or else the form's context."""
    user = account_of(request)
    if request.method != "POST":
        return {"name": user.username or "", "status": 200}
    typed = request.POST.get("username", "").strip()
    RENAME.spend(str(user.pk))
    try:
        usernames.rename(user, typed)
    except usernames.BadName as error:
        return {"name": typed[:100], "name_error": str(error), "status": 400}
    return None


def _settings_page(request: HttpRequest, form: dict[str, Any]) -> HttpResponse:
    user, blocked = account_of(request), blocked_now()
    context = form | {
        "shown_name": usernames.shown_name(user.username, user.name_hidden, blocked),
        "has_page": usernames.has_page(user, blocked),
        "refused": friends.refusals_of(user, blocked),
        "devices": list(sessions.devices_of(user)),
    }
    return render(request, "accounts/settings.html", context, status=form["status"])
