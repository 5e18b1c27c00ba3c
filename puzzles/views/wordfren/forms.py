"""Reads a WordFren move. What is malformed stops here; what is illegal is the referee's."""

from django import forms
from django.http import QueryDict

from puzzles.engine.wordfren.board import TILES
from puzzles.wordfren.moving import Sent
from wordgames.web.errors import Refused


class MoveForm(forms.Form):
    number = forms.IntegerField(min_value=1, max_value=9999)
    ms = forms.IntegerField(min_value=-(10**12), max_value=10**12, required=False)
    tiles = forms.RegexField(
        rf"^[0-9]{{1,4}}(,[0-9]{{1,4}}){{0,{TILES - 1}}}\Z",
        required=False,
        error_messages={"invalid": f"Give up to {TILES} tile ids, with commas between."},
    )
    word = forms.CharField(max_length=TILES, required=False)


def read_move(data: QueryDict) -> Sent:
    form = MoveForm(data)
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise Refused(400, f"That move’s “{name}” could not be read. {errors[0]}")
    values = form.cleaned_data
    tiles = tuple(int(tile) for tile in values["tiles"].split(",") if tile)
    return Sent(values["number"], values["ms"], tiles, values["word"].lower())
