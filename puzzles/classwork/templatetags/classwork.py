"""What other pages show of lists and work: `{% load classwork %}`."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.http import HttpRequest

from accounts.models import Pupil, SchoolClass
from accounts.players import current_player
from accounts.pupil_gate import pupil_of
from puzzles.classwork import lists, marks, setting
from puzzles.classwork.models import WordList
from wordgames.web.days import today

register = template.Library()
_DONE_SHOWN = 3


@register.simple_tag
def lists_of(request: HttpRequest) -> list[WordList]:
    return list(lists.lists_of(current_player(request)))


@register.simple_tag
def work_of(request: HttpRequest) -> dict[str, Any] | None:
    """A pupil's work: all that is due, the soonest first, and the last that they did."""
    if not (pupil := pupil_of(request)):
        return None
    own = marks.marks_of(list(setting.work_for(pupil)), [pupil]).values()
    due = [mark for mark in own if mark.state != "done"]
    done = [mark for mark in own if mark.state == "done"][-_DONE_SHOWN:]
    return {"marks": due + done, "due": len(due), "today": today()}


@register.simple_tag
def table_of(school_class: SchoolClass, pupils: Sequence[Pupil]) -> dict[str, Any]:
    works = list(setting.work_of(school_class))
    marked = marks.marks_of(works, pupils)
    columns = []
    for work in works:
        states = [mark.state for one in pupils if (mark := marked.get((work.pk, one.pk)))]
        columns.append({"work": work, "done": states.count("done"), "total": len(states)})
    return {
        "columns": columns,
        "rows": [(one, [marked.get((work.pk, one.pk)) for work in works]) for one in pupils],
        "hardest": marks.hardest(marked),
    }
