"""The template tag that gives the lesson's coach its script."""

from django import template

from puzzles.wordfren.models import Round
from wordgames.lexicon.blocks import blocked_now

register = template.Library()


@register.simple_tag
def lesson_words(round_: Round) -> list[dict[str, str]]:
    """Lists the script's words with their tiles' ids, or none if one of them is blocked."""
    script, blocked = round_.puzzle.planted, blocked_now()
    if any(word in blocked for word, _ in script):
        return []
    return [
        {"word": word, "tiles": " ".join(f"t{row * 8 + column}" for row, column in cells)}
        for word, cells in script
    ]
