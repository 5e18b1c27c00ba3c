"""A teacher's pages of work: setting it, its results, and their export."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.classes import roster
from accounts.models import SchoolClass
from accounts.players import current_player, ensure_player
from accounts.views.classes.access import teacher_required
from puzzles.classwork import kinds, lists, marks, setting
from puzzles.classwork.models import Work
from puzzles.classwork.views.forms import WorkForm, filled_from
from puzzles.classwork.views.lists import READS, TOO_BIG
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB
from wordgames.lexicon.tables.writing import Cell, write_csv, write_xlsx
from wordgames.web import lanes
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

_FORM = "puzzles/classwork/new.html"
_FORMATS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@body_limit(4 * MB, TOO_BIG)
@teacher_required
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    saved, pupils = list(lists.lists_of(current_player(request))), roster.pupils_of(school_class)
    if request.method != "POST":
        again = request.GET.get("again")
        earlier = [one for one in setting.work_of(school_class) if str(one.pk) == again]
        filled = filled_from(earlier[0]) if earlier else {"saved": request.GET.get("list")}
        form = WorkForm(None, None, saved, pupils, **filled)
        return render(request, _FORM, {"school_class": school_class, "form": form})
    form = WorkForm(request.POST, request.FILES, saved, pupils)
    context = {"school_class": school_class, "form": form}
    try:
        with lanes.WORK.turn():
            READS.spend(address_of(request))
            if not form.is_valid():
                return render(request, _FORM, context, status=400)
            asked = form.cleaned_data
            work = Work(
                school_class=school_class, kind=asked["kind"], due=asked["due"], **form.read
            )
            work = setting.set_work(work, [one for one in pupils if one.pk in asked["pupils"]])
    except Refused as refusal:
        return refusal.applied_to(render(request, _FORM, context | {"refusal": refusal.message}))
    messages.info(request, _("The work is set. Pupils will find it on their Home."))
    return redirect("class-work", school_class.pk, work.pk)


@teacher_required
@require_safe
def page(request: HttpRequest, school_class: SchoolClass, work_id: int) -> HttpResponse:
    work, pupils = _work(school_class, work_id), roster.pupils_of(school_class)
    marked = marks.marks_of([work], pupils)
    context = {
        "school_class": school_class,
        "work": work,
        "left_out": kinds.explained(work.left_out),
        "rows": [(one, mark) for one in pupils if (mark := marked.get((work.pk, one.pk)))],
    }
    return render(request, "puzzles/classwork/results.html", context)


@teacher_required
@require_POST
def delete(request: HttpRequest, school_class: SchoolClass, work_id: int) -> HttpResponse:
    _work(school_class, work_id).delete()
    messages.info(request, _("The work is deleted, with its results."))
    return redirect("class", school_class.pk)


@teacher_required
@require_POST
def list_hardest(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    works, pupils = list(setting.work_of(school_class)), roster.pupils_of(school_class)
    if not (hard := marks.hardest(marks.marks_of(works, pupils))):
        raise Refused(409, _("No word has given this class trouble yet."))
    made = lists.make(
        ensure_player(request),
        f"class {school_class.pk}",
        title=_("Hardest words"),
        language=hard[0].language,
        entries=[[one.word, one.clue] for one in hard],
    )
    return redirect("list", made.pk)


@teacher_required
@require_safe
def export(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if (ending := request.GET.get("format", "csv")) not in _FORMATS:
        raise Refused(400, _("Choose csv or xlsx as the format."))
    write, content_type = _FORMATS[ending]
    with lanes.WORK.turn():
        response = HttpResponse(write(_rows(school_class)), content_type=content_type)
    response["Content-Disposition"] = f'attachment; filename="class-{school_class.pk}.{ending}"'
    return response


def _rows(school_class: SchoolClass) -> Iterator[list[Cell]]:
    works, pupils = list(setting.work_of(school_class)), roster.pupils_of(school_class)
    names = {pupil.pk: pupil.name for pupil in pupils}
    yield [
        pgettext("work", "Pupil"),
        pgettext("work", "Work"),
        pgettext("work", "Kind"),
        pgettext("work", "Due"),
        pgettext("work", "Progress"),
        pgettext("work", "Right"),
        pgettext("work", "Words"),
        pgettext("work", "Seconds"),
        pgettext("work", "Hints"),
        pgettext("work", "Mistakes"),
    ]
    for (_work_id, pupil_id), mark in marks.marks_of(works, pupils).items():
        work, figures = mark.work, (mark.right, mark.total, mark.seconds, len(mark.hinted))
        yield [
            names[pupil_id],
            work.title,
            work.get_kind_display(),
            work.due,
            mark.label,
            *("" if mark.state == "new" else figure for figure in figures),
            "; ".join(f"{given} ({word})" for word, given in mark.mistakes),
        ]


def _work(school_class: SchoolClass, work_id: int) -> Work:
    if found := setting.work_of(school_class).filter(pk=work_id).first():
        return found
    raise Refused(404, _("There is no such work. It may have been deleted."))
