"""Reads a WordFren move. What is malformed stops here; what is illegal is the referee's."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from puzzles.wordfren.engine.board import TILES
from puzzles.wordfren.moves import Sent
from wordgames.web.errors import Refused

# Fields with no form around them, since a form copies each one for every request.
_FIELDS = {
    "number": forms.IntegerField(min_value=1, max_value=9999),
    "ms": forms.IntegerField(min_value=-(10**12), max_value=10**12, required=False),
    "tiles": forms.RegexField(
        rf"^[0-9]{{1,4}}(,[0-9]{{1,4}}){{0,{TILES - 1}}}\Z",
        required=False,
        error_messages={"invalid": f"Give up to {TILES} tile ids, with commas between."},
    ),
    "word": forms.CharField(max_length=TILES, required=False),
}


def read_move(data: QueryDict) -> Sent:
    values = {}
    for name, field in _FIELDS.items():
        try:
            values[name] = field.clean(data.get(name))
        except ValidationError as error:
            fault = error.messages[0]
            raise Refused(400, f"That move’s “{name}” could not be read. {fault}") from None
    tiles = tuple(int(tile) for tile in values["tiles"].split(",") if tile)
    return Sent(values["number"], values["ms"], tiles, values["word"].lower())
