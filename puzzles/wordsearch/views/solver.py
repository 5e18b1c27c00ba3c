"""The solver: any grid, with or without its list. Nothing is stored."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_http_methods

from accounts.rate_limits import Limit
from puzzles.wordsearch.engine.dictionary_finder import SHORTEST_CHOICES, USUAL_SHORTEST
from puzzles.wordsearch.engine.puzzle import MAX_SIZE, MAX_WORDS
from puzzles.wordsearch.reader.grids import MOST_BYTES, NeedsWidth, grid_text, read_grid
from puzzles.wordsearch.reader.word_lists import read_list
from puzzles.wordsearch.solver import Solution, solve
from puzzles.wordsearch.views.solution import solution_context
from puzzles.wordsearch.views.solver_reading import reading_context, with_lines_restored
from wordgames.core.body_limits import body_limit
from wordgames.core.phrases import Complaint
from wordgames.core.sizes import MB, size_text
from wordgames.web import lanes
from wordgames.web.errors import Busy, Refused
from wordgames.web.phrases import translated
from wordgames.web.requests import address_of

SOLVES = Limit("solves from an address", 120, 60)  # A classroom may share one address.
_FILES = {"accept": ".txt,.csv,.tsv,.xlsx,.json,text/*"}
_TYPING = {"class": "field", "spellcheck": "false", "autocapitalize": "off", "autocorrect": "off"}


class SolveForm(forms.Form):
    grid = forms.CharField(
        required=False, strip=False, widget=forms.Textarea({**_TYPING, "rows": 9, "wrap": "off"})
    )
    grid_file = forms.FileField(required=False, widget=forms.FileInput(_FILES))
    words = forms.CharField(required=False, widget=forms.Textarea({**_TYPING, "rows": 4}))
    words_file = forms.FileField(required=False, widget=forms.FileInput(_FILES))
    width = forms.IntegerField(
        required=False,
        min_value=2,
        max_value=MAX_SIZE,
        widget=forms.NumberInput({"class": "field"}),
    )
    exact = forms.BooleanField(required=False)
    shortest = forms.TypedChoiceField(
        required=False,
        choices=[(length, length) for length in SHORTEST_CHOICES],
        coerce=int,
        initial=USUAL_SHORTEST,
        widget=forms.Select({"class": "field"}),
    )

    def solution(self, spanish: bool) -> Solution | None:
        """The solution, or None with the errors on their fields."""
        words = self.keep_uploads()
        if self.errors:
            return None
        field = "grid"
        try:
            sheet = read_grid(self.cleaned_data["grid"], self.cleaned_data["width"])
            field = "words" if words else "grid"
            shortest = self.cleaned_data["shortest"] or USUAL_SHORTEST
            return solve(sheet, words or None, shortest, spanish, self.cleaned_data["exact"])
        except Complaint as error:
            self.add_error("width" if isinstance(error, NeedsWidth) else field, translated(error))
            return None

    def keep_uploads(self) -> bytes | str | None:
        """Fills the text boxes from the files, and returns the list as it was sent."""
        self.is_valid()
        self._keep("grid", grid_text)
        return self._keep("words", lambda raw: "\n".join(read_list(raw).words))

    def _keep(self, name: str, as_text: Callable[[bytes], str]) -> bytes | str | None:
        """Copies an upload into its text box, since a browser forgets a chosen file."""
        if not (upload := self.cleaned_data.get(f"{name}_file")):
            return self.cleaned_data.get(name)
        raw: bytes = upload.read()
        try:
            self.cleaned_data[name] = as_text(raw)
        except Complaint as error:
            self.add_error(f"{name}_file", translated(error))
        else:
            self.data = {**dict(self.data.items()), name: self.cleaned_data[name]}
        return raw


@body_limit(MB)
@require_http_methods(["GET", "HEAD", "POST"])
def solver(request: HttpRequest) -> HttpResponse:
    spanish = get_language() == "es"
    context: dict[str, Any] = {
        "form": SolveForm(),
        "spanish": spanish,
        "limits": {"size": MAX_SIZE, "words": MAX_WORDS, "file": size_text(MOST_BYTES)},
    }
    page = partial(render, request, "puzzles/wordsearch/solver/page.html")
    if request.method != "POST":
        return page(context)
    context["form"] = form = SolveForm(with_lines_restored(request.POST), request.FILES)
    if not SOLVES.allows(address_of(request)):
        message = gettext("That is a lot of solving. Try again in a minute.")
        form.add_error(None, message)
        return Refused(429, message, {"Retry-After": str(SOLVES.seconds)}).applied_to(page(context))
    try:
        with lanes.WORK.turn():
            if solution := form.solution(spanish):
                context["reading"] = reading_context(solution)
                return page(context | solution_context(solution))
    except Busy as refusal:
        SOLVES.refund(address_of(request))
        form.keep_uploads()
        form.add_error(None, refusal.message)
        return refusal.applied_to(page(context))
    return page(context, status=400)


urlpatterns = [path("solve/", solver, name="wordsearch-solve")]
