"""Puzzles as PDFs, and the page of options that leads to one."""

import re
from dataclasses import replace
from io import BytesIO

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.crypto import constant_time_compare
from django.utils.text import slugify
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.rate_limits import Limit
from puzzles.letters import masked_text
from puzzles.wordsearch import class_sets, current_grid, my_puzzles, printing, publishing
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.maker import teacher_key
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.views.print_form import PrintForm
from wordgames.web import branding, lanes
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now
from wordgames.web.phrases import translated
from wordgames.web.requests import address_of

# An hour's worth. A whole school may share an address.
MOST_PDFS = 300
MOST_CLASS_SETS = 40
USES_LETTER = re.compile(r"[a-z]+-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR|419)\b", re.IGNORECASE)


@require_safe
@never_cache
def options(request: HttpRequest) -> HttpResponse:
    search = _search(request)
    return _page(request, search, _form(request, search))


@require_safe
@never_cache
def pdf(request: HttpRequest) -> HttpResponseBase:
    search = _search(request)
    form = _form(request, search)
    if not _is_teacher(request, search) and _wants_answers(request):
        problem = gettext("Answer keys and class sets need the link that the puzzle’s maker got.")
        return _page(request, search, form, problem, 403)
    if not form.is_valid():
        return _page(request, search, form)
    count = int(form.chosen("count"))
    try:
        with lanes.WORK.turn():
            _spend_allowance(request, count)
            clued = form.chosen("show") == "clues"
            sheets = class_sets.sheets_of(search, form.chosen("title"), count, clued)
            layout = replace(form.options(_online(search)), imprint=branding.current().imprint())
            content = printing.render(sheets, layout)
    except Refused as refusal:
        return refusal.applied_to(_page(request, search, form, refusal.message))
    except printing.CannotPrint as error:
        return _page(request, search, form, translated(error), 400)
    name = slugify(sheets[0].title, allow_unicode=True) or slugify(gettext("Word Search"))
    return FileResponse(
        BytesIO(content),
        as_attachment=True,
        filename=f"{name}-x{count}.pdf" if count > 1 else f"{name}.pdf",
        headers={"X-Robots-Tag": "noindex"},
    )


def _online(search: WordSearch) -> printing.Online | None:
    """A made puzzle's code, provided that it opens this grid."""
    made = my_puzzles.with_grid(search) if search.recipe else None
    if not made or made.given != search:
        return None
    typed_at = settings.SITE_URL.partition("://")[2] + reverse("enter-code")
    return printing.Online(my_puzzles.code_link(made), made.code, typed_at)


def _search(request: HttpRequest) -> WordSearch:
    name = request.GET.get("puzzle") or today().isoformat()
    # The form tells of a difficulty that doesn't exist.
    levels = {level.value: level for level in Difficulty}
    level = levels.get(request.GET.get("difficulty", ""), Difficulty.MEDIUM)
    return publishing.in_force(name, current_grid.day_named(name), level, get_language())


def _is_teacher(request: HttpRequest, search: WordSearch) -> bool:
    """Whether the visitor may print answers. Anyone may for the site's own, unranked, puzzles."""
    key = request.GET.get("key", "")
    return search.recipe is None or constant_time_compare(key, teacher_key(search))


def _wants_answers(request: HttpRequest) -> bool:
    asked = request.GET
    return asked.get("answers", "no") != "no" or asked.get("count", "1") != "1"


def _form(request: HttpRequest, search: WordSearch) -> PrintForm:
    letter = USES_LETTER.match(request.headers.get("Accept-Language", ""))
    paper = printing.Paper.LETTER if letter else printing.Paper.A4
    asked = {"paper": paper.value, "title": search.title}
    if request.GET.get("learn") == "1":  # as on the puzzle's own page
        asked["show"] = "clues"
    asked |= {name: request.GET.get(name, "") for name in request.GET}
    asked["title"] = masked_text(asked["title"], hidden_now())
    return PrintForm(asked, search, _is_teacher(request, search))


def _spend_allowance(request: HttpRequest, count: int) -> None:
    message = gettext("That is a lot of printing.")
    Limit("PDFs", MOST_PDFS, 3600, message).spend(address_of(request))
    if count > 1:
        Limit("class sets", MOST_CLASS_SETS, 3600, message).spend(address_of(request))


def _page(
    request: HttpRequest, search: WordSearch, form: PrintForm, problem: str = "", status: int = 200
) -> HttpResponse:
    teacher = _is_teacher(request, search)
    context = {
        "search": search,
        "title": masked_text(search.title, hidden_now()),
        "form": form,
        "problem": problem,
        "teacher": teacher,
        "key": teacher_key(search) if teacher and search.recipe else "",
        "largest_class": class_sets.LARGEST_CLASS,
    }
    status = 400 if status == 200 and form.errors else status
    return render(request, "puzzles/wordsearch/print.html", context, status=status)


urlpatterns = [
    path("print/", options, name="wordsearch-print"),
    path("print/pdf/", pdf, name="wordsearch-pdf"),
]
