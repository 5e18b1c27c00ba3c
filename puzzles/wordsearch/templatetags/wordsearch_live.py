"""A room's grid and list, as its templates need them: `{% load wordsearch_live %}`."""

from collections.abc import Mapping
from typing import Any

from django import template

from puzzles.letters import masked_text
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.live import Find
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.progress import progress_of
from puzzles.wordsearch.views import context, drawing, sentences
from wordgames.web.family_mode import hidden_now

register = template.Library()


@register.simple_tag
def live_list(search: WordSearch, finds: Mapping[str, Find], shared: bool) -> dict[str, Any]:
    """Lists each word with its find, mark and look. On a shared grid the look is the finder's."""
    listed = []
    for entry in progress_of(search, None).entries:
        find = finds.get(entry.text)
        look = f"ws-{find.colour}" if find and shared else drawing.look(entry)
        mark = drawing.mark(entry, *find.ends) | {"look": look} if find else None
        listed.append({"entry": entry, "find": find, "look": look, "mark": mark})
    directions = (
        Recipe.from_json(search.recipe) if search.recipe else Difficulty(search.difficulty)
    ).directions
    return {
        "words": listed,
        "marks": [one["mark"] for one in listed if one["mark"]],
        "found": sum(bool(one["find"]) for one in listed),
        "total": sum(not one["entry"].withdrawn for one in listed),  # type: ignore[union-attr]
        "has_clues": any(search.clues.values()) and bool(search.recipe),
        "runs": sentences.runs(directions),
    }


@register.simple_tag
def live_grid(search: WordSearch) -> dict[str, Any]:
    return context.grid_context(search) | {"title": masked_text(search.title, hidden_now())}
