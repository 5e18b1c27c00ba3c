"""Template tags for Word Search's links and catalogue: `{% load wordsearch_links %}`."""

from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import translate_url
from django.utils.translation import get_language

from puzzles.wordsearch.addresses import query_for
from puzzles.wordsearch.catalogue import Standing
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.views.breadcrumbs import Place
from puzzles.wordsearch.views.sentences import progress_words
from puzzles.wordsearch.wording import hints_used, level_name

register = template.Library()
register.filter(progress_words)
register.filter(hints_used)
register.filter(level_name)


@register.simple_tag
def place_of(search: WordSearch) -> Place:
    return Place(search)


@register.inclusion_tag("puzzles/wordsearch/catalogue/_addresses.html")
def addresses(request: HttpRequest, query: str = "") -> dict[str, Any]:
    """A page's canonical address, and its address in each language."""
    urls = {
        code: settings.SITE_URL + translate_url(request.path, code) + query
        for code, _ in settings.LANGUAGES
    }
    return {
        "canonical": urls[get_language()],
        "alternates": [*urls.items(), ("x-default", urls[settings.LANGUAGE_CODE])],
    }


@register.filter
def level_query(difficulty: str) -> str:
    return query_for(difficulty, learning=False)


@register.filter
def absolute(path: str) -> str:
    return f"{settings.SITE_URL}{path}"


@register.filter
def pips(standing: Standing) -> list[str]:
    """Returns the class of each difficulty's pip: full, begun or none."""
    return [
        "full" if level in standing.solved else "begun" if level in standing.begun else ""
        for level in Difficulty
    ]


@register.filter
def hue(title: str) -> int:
    """Picks one of the style sheet's twelve hues, the same wherever the title is shown."""
    return sum(map(ord, title)) % 12
