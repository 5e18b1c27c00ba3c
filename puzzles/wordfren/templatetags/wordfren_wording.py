"""Filters for WordFren's counts and names: `{% load wordfren_wording %}`."""

from django import template
from django.utils.html import format_html

from puzzles.wordfren import wording
from wordgames.web.phrases import translated

register = template.Library()
register.filter("points", wording.points_text)
register.filter("words", wording.words_text)
register.filter("reason", lambda refusal: translated(refusal.phrase))


@register.filter
def game_word(word: str) -> str:
    """Marks up a word of the game's, so that a sentence can hold it."""
    return format_html('<b lang="en" translate="no">{}</b>', word)


@register.filter
def player_name(name: str) -> str:
    return format_html('<span translate="no">{}</span>', name)
