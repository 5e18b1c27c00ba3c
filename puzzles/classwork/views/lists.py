"""The pages of a list, which only its owner has."""

from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.players import current_player, ensure_player
from accounts.pupil_gate import not_for_pupils
from accounts.rate_limits import Limit
from accounts.views.access import account_of
from puzzles.classwork import lists
from puzzles.classwork.models import WordList
from puzzles.classwork.views.forms import EditForm, ListForm, filled_from
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB
from wordgames.web import lanes
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

READS = Limit("lists read from an address", 300, 3600, gettext_noop("That is a lot of lists."))
TOO_BIG = cast(str, gettext_lazy("Go back, and paste the words or choose a smaller file."))


@not_for_pupils
@body_limit(4 * MB, TOO_BIG)
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    return _edit(request, None)


@not_for_pupils
@body_limit(4 * MB, TOO_BIG)
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, list_id: int) -> HttpResponse:
    return _edit(request, _own(request, list_id))


@not_for_pupils
@require_POST
def delete(request: HttpRequest, list_id: int) -> HttpResponse:
    _own(request, list_id).delete()
    messages.info(request, _("The list is deleted."))
    return redirect("my-puzzles")


def _own(request: HttpRequest, list_id: int) -> WordList:
    if found := lists.lists_of(current_player(request)).filter(pk=list_id).first():
        return found
    raise Refused(404, _("There is no such list, or it is someone else’s."))


def _edit(request: HttpRequest, saved: WordList | None) -> HttpResponse:
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = EditForm(data, files, saved) if saved else ListForm(data, files)
    text = saved and filled_from(saved)["words"]
    context: dict[str, Any] = {"saved": saved, "form": form, "text": text}
    if request.user.is_authenticated:
        context["classes"] = account_of(request).classes.order_by("name")
    if request.method != "POST":
        return render(request, "puzzles/classwork/list.html", context)
    try:
        with lanes.WORK.turn():
            READS.spend(address_of(request))
            if form.is_valid():
                return redirect("list", _save(request, saved, form.read))
    except Refused as refusal:
        context["refusal"] = refusal.message
        return refusal.applied_to(render(request, "puzzles/classwork/list.html", context))
    return render(request, "puzzles/classwork/list.html", context, status=400)


def _save(request: HttpRequest, saved: WordList | None, read: dict[str, Any]) -> int:
    if not saved:
        return lists.make(ensure_player(request), **read).pk
    WordList.objects.filter(pk=saved.pk).update(**read)
    return saved.pk
