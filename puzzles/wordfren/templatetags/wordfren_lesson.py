"""What the lesson's coach asks for."""

from django import template

from puzzles.wordfren.models import Round
from wordgames.lexicon.blocks import blocked_now

register = template.Library()


@register.simple_tag
def lesson_words(round_: Round) -> list[dict[str, str]]:
    """Each word with its starting tiles' ids. With one of them blocked, there is no script."""
    script, blocked = round_.puzzle.planted, blocked_now()
    if any(word in blocked for word, _ in script):
        return []
    return [
        {"word": word, "tiles": " ".join(f"t{row * 8 + column}" for row, column in cells)}
        for word, cells in script
    ]
