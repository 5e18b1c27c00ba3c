"""The maker: its form, and the teacher's own page of a made puzzle."""

import re
import secrets
from functools import cache
from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext, gettext_lazy, gettext_noop
from django.views.decorators.http import require_http_methods, require_safe

from accounts.players import ensure_player
from accounts.pupil_gate import not_for_pupils
from accounts.rate_limits import Limit
from puzzles.grid import all_cells
from puzzles.wordsearch import maker, my_puzzles
from puzzles.wordsearch.engine.blocked_words import shows_any
from puzzles.wordsearch.engine.puzzle import OUTSIDE, CannotMake
from puzzles.wordsearch.engine.recipe import message_cells, notes
from puzzles.wordsearch.engine.shapes import Shape, outline
from puzzles.wordsearch.maker_checks import objections
from puzzles.wordsearch.models import MadePuzzle, WordSearch
from puzzles.wordsearch.names import MADE
from puzzles.wordsearch.views.maker_form import DIRECTIONS, OWN_CHOICE, MakerForm
from wordgames.core.body_limits import body_limit
from wordgames.core.sizes import MB
from wordgames.lexicon.blocks import blocked_now
from wordgames.web import lanes
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated
from wordgames.web.qr_codes import qr_code
from wordgames.web.requests import address_of

# A try that fails costs the most, so every try counts. A whole class may share an address.
TRIES = Limit(
    "word searches made from an address", 200, 3600, gettext_noop("That is a lot of puzzles.")
)
_EDIT_NONCE = re.compile(r"([a-z2-7]{16})\.([a-z2-7]{24})\.")
_PICTURE_SIZE = 15
_TOO_BIG = gettext_lazy("Go back, and paste the words or choose a smaller file.")


# Well over the limit on a list, so that most wrong files come back with the form still filled.
@not_for_pupils
@body_limit(4 * MB, cast(str, _TOO_BIG))
@require_http_methods(["GET", "HEAD", "POST"])
def make(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, MakerForm())
    form = MakerForm(request.POST, request.FILES)
    try:
        with lanes.WORK.turn():
            TRIES.spend(address_of(request))
            return _make(request, form)
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return refusal.applied_to(_form_page(request, form))


def _make(request: HttpRequest, form: MakerForm) -> HttpResponse:
    if form.is_valid() and form.paused:
        return _form_page(request, form)
    if form.is_valid():
        try:
            search = maker.make(form.order, form.cleaned_data["nonce"] or secrets.token_urlsafe())
            search = _kept(request, search, form.cleaned_data["nonce"])
            return redirect(_address("wordsearch-made", search))
        except CannotMake as error:
            form.add_error(None, translated(error))
    return _form_page(request, form, 400)


def _kept(request: HttpRequest, search: WordSearch, nonce: str) -> WordSearch:
    """Files a new grid under its puzzle, and returns the grid that names the teacher's page.

    An edit's nonce begins with the token and key of the page that it came from.
    """
    try:
        if (edited := _EDIT_NONCE.match(nonce)) and (first := _unlocked(edited[1], edited[2])):
            made = my_puzzles.of_grid(first)
            my_puzzles.revise(made, search)
            return made.first
        return my_puzzles.keep(search, ensure_player(request)).first
    except Refused:
        my_puzzles.discard(search)
        raise


@not_for_pupils
@require_http_methods(["GET", "HEAD", "POST"])
def made(request: HttpRequest, token: str, key: str) -> HttpResponse:
    """The teacher's page. A post to it shuffles, unless it asks for something else."""
    puzzle = my_puzzles.counted().get(pk=my_puzzles.of_grid(_opened(token, key)).pk)
    search, edit_address = puzzle.latest, _address("wordsearch-edit", puzzle.first)
    order = maker.Order.of(search)
    if any(objections(order)):
        return redirect(edit_address)
    if request.method == "POST":
        _change(request, puzzle)
        return redirect(_address("wordsearch-made", puzzle.first))
    context = {
        "made": puzzle,
        "search": search,
        "key": maker.teacher_key(search),
        "link": settings.SITE_URL + my_puzzles.pupils_path(puzzle),
        "join": settings.SITE_URL + reverse("enter-code"),
        "qr": qr_code(my_puzzles.code_link(puzzle)),
        "edit": edit_address,
        "notes": [translated(note) for note in (*order.notes, *notes(order.recipe))],
        "entries": [(word, order.clues.get(word)) for word in order.recipe.words],
        "message": order.recipe.message,
        "preview": _preview(search, order.recipe.message),
    }
    return _unlisted(render(request, "puzzles/wordsearch/maker/made.html", context))


def _change(request: HttpRequest, puzzle: MadePuzzle) -> None:
    if "move" in request.POST:
        my_puzzles.move_link(puzzle, request.POST.get("move", ""))
        messages.success(request, gettext("Your pupils’ link and code now open this grid."))
    elif "keep" in request.POST:
        my_puzzles.keep(puzzle.first, ensure_player(request))
    else:
        try:
            with lanes.WORK.turn():
                TRIES.spend(address_of(request))
                search = maker.shuffle(puzzle.latest, puzzle.code)
        except CannotMake as error:
            raise Refused(409, translated(error)) from None
        _kept(request, search, _edit_nonce(puzzle.first))


@not_for_pupils
@require_safe
def edit(request: HttpRequest, token: str, key: str) -> HttpResponse:
    search = _opened(token, key)
    puzzle = my_puzzles.with_grid(search)
    order = maker.Order.of(puzzle.latest if puzzle else search)
    blocks = [translated(objection) for _, objection in objections(order)]
    form = MakerForm(order=order)
    form.initial["nonce"] = _edit_nonce(search)
    return _unlisted(_form_page(request, form, editing=True, blocks=blocks))


def _edit_nonce(search: WordSearch) -> str:
    token = search.name.removeprefix(MADE)
    return f"{token}.{maker.teacher_key(search)}.{secrets.token_urlsafe()}"


def _unlocked(token: str, key: str) -> WordSearch | None:
    search = maker.made_puzzles().filter(name=MADE + token).first()
    return search if search and constant_time_compare(key, maker.teacher_key(search)) else None


def _opened(token: str, key: str) -> WordSearch:
    if not (search := _unlocked(token, key)):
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
    if "check" in request.GET:
        form.show_reading()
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
