"""Builds the context of Word Search's page: the grid, its list and its links."""

from copy import copy
from typing import Any
from urllib.parse import urlencode

from django.utils import translation

from accounts.models import Player
from accounts.share_links import link_to
from puzzles.letters import masked_text
from puzzles.wordsearch import current_grid
from puzzles.wordsearch.addresses import address_of, query_for
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import OUTSIDE
from puzzles.wordsearch.engine.recipe import Recipe, message_cells
from puzzles.wordsearch.models import Solve, WordSearch
from puzzles.wordsearch.moves import Outcome
from puzzles.wordsearch.names import split_number
from puzzles.wordsearch.progress import Progress, progress_of
from puzzles.wordsearch.views import drawing, sentences
from wordgames.core.days import daily_number
from wordgames.web.days import today
from wordgames.web.default_language import choosing, opening_in
from wordgames.web.dictionary import dictionary_now, is_spelling
from wordgames.web.family_mode import hidden_now

LARGEST_FITTED = 15  # A larger grid has small cells on a phone, so it can be zoomed.
LARGEST_WHOLE = 20  # A larger one couldn't be read there, so it opens zoomed in.
CELL_PIXELS = 26  # at that zoom
OTHER_LANGUAGE = {"en": "es", "es": "en"}


def state_context(
    player: Player | None,
    search: WordSearch,
    solve: Solve | None,
    learning: bool = False,
    outcome: Outcome | None = None,
) -> dict[str, Any]:
    """Builds the context for all that a move can change."""
    recipe = Recipe.from_json(search.recipe) if search.recipe else None
    # On a copy, so that every part of the page masks it and nothing can store it.
    search = copy(search)
    search.title = masked_text(search.title, hidden_now())
    can_learn = not recipe and any(word != other for word, other in search.clues.items())
    learning = learning and can_learn
    progress = progress_of(search, solve, learning)
    levels = [] if recipe else _levels(player, search, learning)
    is_today = search.day == today()
    # A daily that is under way keeps its date in the address, so a reload after midnight finds it.
    dated = not is_today or bool(solve and not progress.finished)
    other_language = OTHER_LANGUAGE[translation.get_language()]
    with translation.override(other_language):
        abroad = choosing(address_of(search, learning, dated), other_language)
    link = link_to([solve.result] if solve else [], address_of(search, learning))
    directions = recipe.directions if recipe else Difficulty(search.difficulty).directions
    cards = _cards(search, progress)
    return {
        "search": search,
        "title": search.title,
        "made": recipe is not None,
        "number": search.day and daily_number(search.day),
        "is_today": is_today,
        "address": address_of(search, learning, dated),
        "abroad": {"language": other_language, "address": abroad},
        "learning": learning,
        "learn_address": can_learn
        and f"{address_of(search, dated=dated)}&learn={int(not learning)}",
        "clue_language": search.language if recipe else OTHER_LANGUAGE[search.language],
        "print_query": urlencode(
            {"puzzle": search.name, "difficulty": search.difficulty}
            | ({"learn": 1} if learning else {})
        ),
        "begun": solve is not None,
        "progress": progress,
        "listed": [
            (entry, drawing.look(entry), cards.get(entry.number)) for entry in progress.entries
        ],
        "has_cards": bool(cards),
        "has_clues": recipe and any(entry.clue for entry in progress.entries),
        "marks": [drawing.mark(entry, *entry.ends) for entry in progress.found if entry.ends],
        "runs": sentences.runs(directions),
        "has_message": bool(recipe and recipe.message),
        "secret": _secret(search, recipe.message) if recipe and progress.finished else None,
        "levels": levels,
        "harder": _harder(search, levels),
        "verdict": outcome.verdict.value if outcome else "",
        "news": sentences.news(outcome, progress) if outcome else "",
        "share_text": progress.finished and sentences.share_text(search, progress, link),
    }


def page_context(
    player: Player | None, search: WordSearch, solve: Solve | None, learning: bool = False
) -> dict[str, Any]:
    yesterday = current_grid.left_yesterday(player) if search.day == today() else None
    state = state_context(player, search, solve, learning)
    variant = 1 if search.recipe else split_number(search.name)[1]
    return state | {
        "action": address_of(search, state["learning"]),
        "variant": variant if variant > 1 else None,
        **grid_context(search),
        "yesterday": yesterday and _unfinished(yesterday, state["learning"]),
    }


def grid_context(search: WordSearch) -> dict[str, Any]:
    size = len(search.grid)
    return {
        "rows": _rows(search),
        "silhouette": drawing.silhouette(search.grid),
        "zoomable": size > LARGEST_FITTED,
        "least_width": size * CELL_PIXELS if size > LARGEST_WHOLE else 0,
    }


def _unfinished(solve: Solve, learning: bool) -> dict[str, Any]:
    with translation.override(solve.search.language):
        address = address_of(solve.search, learning)
    return {"address": opening_in(address, solve.search.language), **solve.result.facts}


def _rows(search: WordSearch) -> list[list[tuple[str, str, str] | None]]:
    """Each cell's letter, name and spoken place. A cell outside the shape is None."""
    place = translation.gettext("row %(row)s, column %(column)s")
    return [
        [
            (letter, f"{row},{column}", place % {"row": row + 1, "column": column + 1})
            if letter != OUTSIDE
            else None
            for column, letter in enumerate(line)
        ]
        for row, line in enumerate(search.grid)
    ]


def _cards(search: WordSearch, progress: Progress) -> dict[int, str]:
    """Maps entries to the English word whose card each opens. An answer has none until found."""
    shown = [one for one in progress.entries if one.ends or (one.wanted and not one.clue)]
    if search.language == "en":
        words = {one.number: one.text.lower() for one in shown}
    elif search.recipe:
        return {}
    else:
        words = {one.number: search.clues.get(one.text, "") for one in shown}
    known = set(filter(is_spelling, words.values())) - hidden_now()
    if search.recipe:
        known = {card.word for card in dictionary_now().cards(known)}
    return {number: word for number, word in words.items() if word in known}


def _secret(search: WordSearch, message: str) -> dict[str, Any] | None:
    if not message:
        return None
    shown = masked_text(message, hidden_now())
    # Its letters would spell out a word that the text masks.
    cells = message_cells(search.puzzle, message) if shown == message else ()
    return {"text": shown, "cells": cells}


def _levels(player: Player | None, search: WordSearch, learning: bool) -> list[dict[str, Any]]:
    solved = current_grid.solved_levels(player, search.name, search.language)
    return [
        {"value": one, "name": name, "solved": one in solved, "query": query_for(one, learning)}
        for one, name in sentences.LEVELS.items()
    ]


def _harder(search: WordSearch, levels: list[dict[str, Any]]) -> dict[str, Any] | None:
    above = levels[list(Difficulty).index(Difficulty(search.difficulty)) + 1 :]
    return next((level for level in above if not level["solved"]), None)
