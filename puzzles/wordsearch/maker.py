"""Stores the puzzles that visitors make, and gives the key that only their makers hold."""

import json
from base64 import b32encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import Result
from puzzles.grid import Direction
from puzzles.letters import grid_letters
from puzzles.rules_dates import version_on
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.models import Version, WordSearch
from puzzles.wordsearch.names import MADE
from wordgames.core.phrases import Phrase
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.days import today


@dataclass(frozen=True)
class Order:
    """All that a maker asked for."""

    title: str
    recipe: Recipe
    clues: Mapping[str, str]  # by the recipe's words
    notes: Sequence[Phrase] = ()  # on how the list was read

    @classmethod
    def of(cls, search: WordSearch) -> Self:
        stored = search.recipe or {}
        recipe = Recipe.from_json(stored)
        notes = [_phrase(note) for note in stored.get("notes", [])]
        return cls(search.title, recipe, _rekeyed(search.clues, recipe.words), notes)


def make(order: Order, nonce: str) -> WordSearch:
    """Stores the puzzle, or raises `CannotMake`. The same order and nonce give the same row.

    The nonce must be the maker's secret: a pupil can copy the order from the puzzle's page.
    """
    recipe = order.recipe.to_json() | {"notes": [_plain(note) for note in order.notes]}
    token = _digest("made puzzle", json.dumps([nonce, order.title, recipe, order.clues]), 16)
    stored = made_puzzles().filter(name=MADE + token)
    if search := stored.first():
        return search
    edition, version = edition_on(today()), version_on(today())
    puzzle = RULES[version].from_recipe(
        order.recipe, token, vocabulary(edition).unwanted | blocked_now()
    )
    directions = set(order.recipe.directions)
    # Of two presses at once, the first one's row stands.
    with suppress(IntegrityError), transaction.atomic():
        WordSearch.objects.create(
            name=MADE + token,
            language=order.recipe.language,
            difficulty=next(one for one in Difficulty if directions <= set(one.directions)).value,
            title=order.title,
            grid=puzzle.rows,
            words=puzzle.words,
            clues=_rekeyed(order.clues, [word for word, _ in puzzle.words]),
            recipe=recipe,
            seed=token,
            edition_id=edition,
            rules_version=version,
        )
    return stored.get()


def level_directions() -> dict[str, tuple[Direction, ...]]:
    """Returns the directions that each of the maker's levels stands for today."""
    rules = RULES[version_on(today())]
    return {level.value: rules.maker_directions(level) for level in Difficulty}


def shuffle(search: WordSearch, salt: str = "") -> WordSearch:
    """Makes another grid of the same order. The old one stays, as pupils may be playing it."""
    return make(Order.of(search), teacher_key(search) + salt)


def teacher_key(search: WordSearch) -> str:
    """Returns the key to a made puzzle's answers. Only the site can derive it from the link."""
    return _digest("made puzzle's teacher", search.name, 24)


def made_puzzles() -> QuerySet[WordSearch]:
    return WordSearch.objects.filter(name__startswith=MADE)


@transaction.atomic
def remove(searches: QuerySet[WordSearch]) -> None:
    """Deletes the grids, and all play on them. A puzzle's first grid takes its others along."""
    asked = list(searches.values_list("pk", flat=True))
    later = Version.objects.filter(made__first__in=asked).values_list("search", flat=True)
    searches = WordSearch.objects.filter(pk__in=[*asked, *later])
    Result.objects.filter(solve__search__in=searches).delete()
    searches.delete()


def _digest(purpose: str, text: str, length: int) -> str:
    """Hashes text to base 32, with no capitals, 0 or 1: a link may be copied from a board."""
    digest = salted_hmac(purpose, text, algorithm="sha256").digest()
    return b32encode(digest).decode().lower()[:length]


def _rekeyed(clues: Mapping[str, str], words: Sequence[str]) -> dict[str, str]:
    by_letters = {grid_letters(word): clue for word, clue in clues.items()}
    return {word: clue for word in words if (clue := by_letters.get(grid_letters(word)))}


def _plain(value: object) -> object:
    """Turns a phrase into JSON untranslated, so that its page can be read in either language."""
    if isinstance(value, Phrase):
        return [value.template, {name: _plain(inner) for name, inner in value.values.items()}]
    return value


def _phrase(stored: Any) -> Any:
    if isinstance(stored, list):
        return Phrase(stored[0], **{name: _phrase(inner) for name, inner in stored[1].items()})
    return stored
