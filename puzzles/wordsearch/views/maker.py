"""The maker: its form, and the teacher's own page of a made puzzle."""

import secrets
from functools import cache
from typing import Any, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext, gettext_lazy, gettext_noop
from django.views.decorators.http import require_http_methods, require_safe

from accounts.rate_limits import Limit
from puzzles.grid import all_cells
from puzzles.wordsearch import maker
from puzzles.wordsearch.engine.blocked_words import shows_any
from puzzles.wordsearch.engine.puzzle import OUTSIDE, CannotMake
from puzzles.wordsearch.engine.recipe import message_cells, notes
from puzzles.wordsearch.engine.shapes import Shape, outline
from puzzles.wordsearch.maker_checks import objections
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.names import MADE
from puzzles.wordsearch.views.maker_form import DIRECTIONS, OWN_CHOICE, MakerForm
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated
from wordgames.web.requests import address_of

# A try that fails costs the most, so every try counts. A whole class may share an address.
TRIES = Limit(
    "word searches made from an address", 200, 3600, gettext_noop("That is a lot of puzzles.")
)
_PICTURE_SIZE = 15
_TOO_BIG = gettext_lazy("Go back, and paste the words or choose a smaller file.")


# Well over the limit on a list, so that most wrong files come back with the form still filled.
@body_limit(4 * MB, cast(str, _TOO_BIG))
@require_http_methods(["GET", "HEAD", "POST"])
def make(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, MakerForm())
    form = MakerForm(request.POST, request.FILES)
    try:
        TRIES.spend(address_of(request))
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return refusal.applied_to(_form_page(request, form))
    if form.is_valid():
        try:
            search = maker.make(form.order, form.cleaned_data["nonce"] or secrets.token_urlsafe())
            return redirect(_address("wordsearch-made", search))
        except CannotMake as error:
            form.add_error(None, translated(error))
    return _form_page(request, form, 400)


@require_http_methods(["GET", "HEAD", "POST"])
def made(request: HttpRequest, token: str, key: str) -> HttpResponse:
    """The teacher's page. A post to it shuffles."""
    search = _opened(token, key)
    order = maker.Order.of(search)
    if any(objections(order)):
        return redirect(_address("wordsearch-edit", search))
    if request.method == "POST":
        TRIES.spend(address_of(request))
        try:
            return redirect(_address("wordsearch-made", maker.shuffle(search)))
        except CannotMake as error:
            raise Refused(409, translated(error)) from None
    context = {
        "search": search,
        "key": key,
        "link": settings.SITE_URL + reverse("wordsearch", args=[search.name]),
        "edit": _address("wordsearch-edit", search),
        "notes": [translated(note) for note in (*order.notes, *notes(order.recipe))],
        "entries": [(word, order.clues.get(word)) for word in order.recipe.words],
        "message": order.recipe.message,
        "preview": _preview(search, order.recipe.message),
    }
    return _unlisted(render(request, "puzzles/wordsearch/maker/made.html", context))


@require_safe
def edit(request: HttpRequest, token: str, key: str) -> HttpResponse:
    order = maker.Order.of(_opened(token, key))
    blocks = [translated(objection) for _, objection in objections(order)]
    return _unlisted(_form_page(request, MakerForm(order=order), editing=True, blocks=blocks))


def _opened(token: str, key: str) -> WordSearch:
    search = maker.made_puzzles().filter(name=MADE + token).first()
    if not search or not constant_time_compare(key, maker.teacher_key(search)):
        raise Refused(
            404, gettext("There is no puzzle at this link. Check that it was copied whole.")
        )
    return search


def _address(route: str, search: WordSearch) -> str:
    return reverse(route, args=[search.name.removeprefix(MADE), maker.teacher_key(search)])


def _unlisted(response: HttpResponse) -> HttpResponse:
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _form_page(
    request: HttpRequest, form: MakerForm, status: int = 200, **more: object
) -> HttpResponse:
    steps = {name: [step] for name, (step, _) in DIRECTIONS.items()}
    steps |= {level: list(ways) for level, ways in maker.level_directions().items()}
    steps[OWN_CHOICE] = []
    context = {
        "form": form,
        "levels": [(one, steps[one.data["value"]]) for one in form["level"]],
        "directions": [(one, steps[one.data["value"]]) for one in form["directions"]],
        "shapes": [(one, _picture(Shape(one.data["value"]))) for one in form["shape"]],
        "picture_size": _PICTURE_SIZE,
    }
    return render(request, "puzzles/wordsearch/maker/form.html", context | more, status=status)


@cache
def _picture(shape: Shape) -> str:
    """An SVG path of the shape's own cells."""
    cells = zip(all_cells(_PICTURE_SIZE), outline(shape, _PICTURE_SIZE), strict=True)
    return "".join(f"M{column} {row}h1v1h-1z" for (row, column), inside in cells if inside)


def _preview(search: WordSearch, message: str) -> dict[str, Any] | None:
    puzzle = search.puzzle
    if shows_any(puzzle, blocked_now()):
        return None
    return {
        "letters": [
            (row, column, letter)
            for row, column in all_cells(puzzle.size)
            if (letter := puzzle.rows[row][column]) != OUTSIDE
        ],
        "lines": [(*cells[0], *cells[-1]) for _, cells in puzzle.words],
        "message": message_cells(puzzle, message),
    }


urlpatterns = [
    path("make/", make, name="wordsearch-make"),
    path("make/<slug:token>/<slug:key>/", made, name="wordsearch-made"),
    path("make/<slug:token>/<slug:key>/edit/", edit, name="wordsearch-edit"),
]
