"""Reads the two ends of a line from a form."""

import re

from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.grid import Cell
from puzzles.wordsearch.engine.play import NotALine
from wordgames.web.errors import Refused


def ends_in(form: QueryDict) -> tuple[Cell, Cell]:
    ends = form.getlist("cell")
    if len(ends) != 2:
        raise NotALine(
            "Choose two letters, a word’s first and its last. You chose %(count)s.", count=len(ends)
        )
    return _cell(ends[0]), _cell(ends[1])


def _cell(text: str) -> Cell:
    if not (match := re.fullmatch(r"(-?[0-9]{1,4}),(-?[0-9]{1,4})", text)):
        message = _("%(text)s is not a cell. Write it as row,column.")
        raise Refused(400, message % {"text": repr(text[:20])})
    return int(match[1]), int(match[2])
