"""A teacher's pages: their classes, one class, its pupils and its cards."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.classes import cards, roster
from accounts.groups import names
from accounts.models import Pupil, SchoolClass
from accounts.models.classes import LONGEST_PUPIL_NAME
from accounts.models.groups import LONGEST_NAME
from accounts.views.access import account_of, account_required
from accounts.views.classes.access import teacher_required
from accounts.views.classes.names_form import NamesForm
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB
from wordgames.web import lanes
from wordgames.web.errors import Refused


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    """The page for teachers, which leads with a teacher's own classes."""
    own = account_of(request).classes.order_by("pk") if request.user.is_authenticated else ()
    return render(request, "accounts/classes/teachers.html", {"classes": own})


@body_limit(MB)
@require_http_methods(["GET", "HEAD", "POST"])
@account_required
def new(request: HttpRequest) -> HttpResponse:
    template = "accounts/classes/new.html"
    if request.method != "POST":
        return render(request, template)
    form, typed = NamesForm(request), request.POST.get("name", "")
    context, field = form.context | {"name": typed[:100]}, "name_error"
    try:
        name, field = names.checked(typed, LONGEST_NAME), "names_error"
        if form.names:
            return redirect("class", roster.make(account_of(request), name, form.names).pk)
    except Refused as refusal:
        return refusal.applied_to(render(request, template, context | {field: refusal.message}))
    return render(request, template, context, status=form.status)


@require_safe
@teacher_required
def page(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    everyone = roster.pupils_of(school_class)
    context = {"school_class": school_class, "pupils": everyone, "by_hand": _by_hand(everyone)}
    return render(request, "accounts/classes/page.html", context)


def _by_hand(pupils: Iterable[Pupil]) -> list[tuple[str, str]]:
    """Lists the name and code of each card that has a blank line for its name."""
    if not (doubtful := [one for one in pupils if not one.name.isascii()]):
        return []
    from accounts.classes import card_sheets  # As in `print_cards`.

    unprinted = (one for one in doubtful if not card_sheets.can_print(one.name))
    return [(one.name, cards.spoken(cards.current_code(one))) for one in unprinted]


@body_limit(MB)
@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def pupils(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """The roster. A post to it adds pupils."""
    if request.method != "POST":
        return _roster(request, school_class, {})
    form, seen = NamesForm(request), request.POST.get("newest", "")
    if not form.names:
        return _roster(request, school_class, form.context, form.status)
    try:
        newest = int(seen) if seen.isascii() and seen.isdigit() and len(seen) < 19 else None
        roster.add(school_class, form.names, newest)
    except Refused as refusal:
        return _roster(request, school_class, form.context | {"names_error": refusal.message}, 400)
    messages.success(request, _("They are in the class. Print their cards next."))
    return redirect("class-pupils", school_class.pk)


def _roster(
    request: HttpRequest, school_class: SchoolClass, more: dict[str, Any], status: int = 200
) -> HttpResponse:
    everyone = roster.pupils_of(school_class)
    context = {
        "school_class": school_class,
        "pupils": [(one, cards.spoken(cards.current_code(one))) for one in everyone],
        "by_hand": _by_hand(everyone),
        "newest": max((one.pk for one in everyone), default=0),
    }
    return render(request, "accounts/classes/pupils.html", context | more, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def pupil(request: HttpRequest, school_class: SchoolClass, pupil_id: int) -> HttpResponse:
    """One pupil: their name, their card, and their removal."""
    found, action = school_class.pupils.filter(pk=pupil_id), request.POST.get("action")
    if action == "remove":  # Even if they have gone, as after a double tap.
        roster.remove(found)
        messages.success(request, _("The pupil is removed, with all that they stored."))
        return redirect("class-pupils", school_class.pk)
    if not (one := found.select_related("player").first()):
        raise Refused(404, _("There is no such pupil in this class."))
    context = {"school_class": school_class, "pupil": one, "name": one.name}
    context |= {"code": cards.spoken(cards.current_code(one)), "by_hand": _by_hand([one])}
    if request.method != "POST":
        return render(request, "accounts/classes/pupil.html", context)
    try:
        _change(request, one, action)
    except Refused as refusal:
        context |= {"name": request.POST.get("name", "")[:100], "error": refusal.message}
        return refusal.applied_to(render(request, "accounts/classes/pupil.html", context))
    return redirect("class-pupil", school_class.pk, one.pk)


def _change(request: HttpRequest, one: Pupil, action: str | None) -> None:
    if action == "replace":
        code = cards.spoken(cards.code_of(one.card))
        if request.POST.get("was", code) == code:
            cards.replace(one)
        messages.success(request, _("The old card no longer works. Print the new one."))
    else:
        typed = request.POST.get("name", "")
        roster.rename(one, names.checked(typed, LONGEST_PUPIL_NAME, screened=False))
        messages.success(request, _("Saved."))


@require_safe
@teacher_required
@lanes.WORK
def print_cards(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    from accounts.classes import card_sheets  # So a worker that never prints holds no ReportLab.

    only = request.GET.get("pupil")
    chosen = [one for one in roster.pupils_of(school_class) if only in (None, str(one.pk))]
    if not chosen:
        raise Refused(404, _("There is no such pupil in this class."))
    pdf = card_sheets.render(
        school_class.name, [(one.name, cards.current_code(one)) for one in chosen]
    )
    headers = {"Content-Disposition": 'inline; filename="cards.pdf"'}
    return HttpResponse(pdf, "application/pdf", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def settings(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    template, context = "accounts/classes/settings.html", {"school_class": school_class}
    if request.method != "POST":
        return render(request, template, context | {"name": school_class.name})
    typed = request.POST.get("name", "")
    school_class.shows_scores = "scores" in request.POST
    try:
        school_class.name = names.checked(typed, LONGEST_NAME)
    except Refused as refusal:
        mistake = {"name": typed[:100], "error": refusal.message}
        return refusal.applied_to(render(request, template, context | mistake))
    school_class.save(update_fields=["name", "shows_scores"])
    messages.success(request, _("Saved."))
    return redirect("class", school_class.pk)


@require_POST
@teacher_required
def delete(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if "sure" not in request.POST:
        raise Refused(400, _("Tick the box to show that you mean it. Nothing was deleted."))
    roster.delete(SchoolClass.objects.filter(pk=school_class.pk))
    messages.success(request, _("The class is deleted, with all that its pupils stored."))
    return redirect("teachers")
