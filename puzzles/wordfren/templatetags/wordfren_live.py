"""The stage of a round in a room: `{% load wordfren_live %}`."""

from typing import Any

from django import template

from puzzles.wordfren.models import Round
from puzzles.wordfren.views import stage
from wordgames.web.family_mode import hidden_now

register = template.Library()


@register.inclusion_tag("puzzles/wordfren/_stage.html")
def stage_of(round_: Round) -> dict[str, Any]:
    return stage.playing(round_, None, hidden_now())
