"""Storing word searches: ahead of their day, on first request, after a block, or on purpose.

The three difficulties are always stored together, so that they have the same words.
"""

from contextlib import suppress
from datetime import date
from itertools import groupby
from operator import attrgetter

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from puzzles.engine.wordsearch import RULES_VERSION
from puzzles.engine.wordsearch.difficulty import Difficulty
from puzzles.engine.wordsearch.generate import make_puzzle, plan_day
from puzzles.engine.wordsearch.picking import pick_words
from puzzles.engine.wordsearch.play import shows_any
from puzzles.engine.wordsearch.puzzle import CannotMake
from puzzles.models import WordSearch
from wordgames.core.vocabulary import Theme, Vocabulary
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.dailies import today
from wordgames.web.errors import Refused


def in_force(name: str, day: date | None, difficulty: Difficulty) -> WordSearch:
    """The grid that a newcomer gets. `name` is the date of `day`, or else a theme's path."""
    stored, blocked = list(_stored(name)), blocked_now()
    try:
        if not stored:
            stored = _store(name, _draft_daily(day) if day else _draft_theme(name))
        if stale := [search for search in stored if shows_any(search.puzzle, blocked)]:
            stored = _store(name, [_redraft(search, blocked) for search in stale], replacing=stale)
    except CannotMake as error:
        raise Refused(404, f"This puzzle can’t be made. {error}") from None
    return next(search for search in stored if search.difficulty == difficulty)


def store_ahead(day: date) -> None:
    """Store the day's puzzles, or bring them up to date if the day is still to come."""
    name, drafts = day.isoformat(), _draft_daily(day)
    with transaction.atomic():
        stored = list(_stored(name).select_for_update())
        if stored and (day <= today() or _contents(stored) == _contents(drafts)):
            return
        _stored(name).delete()
        _store(name, drafts)


def daily_from(lists: Vocabulary, day: date, edition: int) -> list[WordSearch]:
    """The day's puzzles as these lists would make them. It stores nothing."""
    theme, seed = plan_day(day, lists.themes, settings.PUZZLE_SALT)
    return _draft_all(day, theme, seed, edition, lists)


def outdated_themes() -> list[tuple[list[WordSearch], list[WordSearch]]]:
    """Each theme's published grids beside today's edition's, where the two differ."""
    edition = edition_on(today())
    published = WordSearch.objects.filter(day=None, replaced_at=None)
    older = published.filter(name__in=list(vocabulary(edition).themes)).exclude(edition=edition)
    outdated = []
    for path, grids in groupby(older.order_by("name"), key=attrgetter("name")):
        with suppress(CannotMake):  # Then there is nothing to put in its place.
            stored, drafts = list(grids), _draft_theme(path)
            if not look_alike(stored, drafts):
                outdated.append((stored, drafts))
    return outdated


def republish(path: str) -> bool:
    """Make a theme's own puzzle again from today's edition, and say whether that changed it."""
    try:
        drafts = _draft_theme(path)
    except CannotMake as error:
        raise Refused(409, f"This puzzle can’t be made. {error}") from None
    stored = list(_stored(path))
    if look_alike(stored, drafts):
        return False
    _store(path, drafts, replacing=stored)
    return True


def look_alike(these: list[WordSearch], those: list[WordSearch]) -> bool:
    """Whether a player would see no difference."""
    return {(one.title, one.puzzle) for one in these} == {(one.title, one.puzzle) for one in those}


def _stored(name: str) -> QuerySet[WordSearch]:
    return WordSearch.objects.filter(name=name, replaced_at=None)


def _contents(searches: list[WordSearch]) -> set[object]:
    return {(one.puzzle, one.seed, one.edition_id, one.rules_version) for one in searches}


def _store(
    name: str, drafts: list[WordSearch], replacing: list[WordSearch] | None = None
) -> list[WordSearch]:
    try:
        with transaction.atomic():
            old = [search.pk for search in replacing or []]
            _stored(name).filter(pk__in=old).update(replaced_at=timezone.now())
            WordSearch.objects.bulk_create(drafts)
    except IntegrityError:
        pass  # Another request stored them first, and its grids stand.
    return list(_stored(name))


def _draft_daily(day: date) -> list[WordSearch]:
    edition = edition_on(day)
    return daily_from(vocabulary(edition), day, edition)


def _draft_theme(path: str) -> list[WordSearch]:
    edition = edition_on(today())
    if theme := vocabulary(edition).themes.get(path):
        return _draft_all(None, theme, path, edition, vocabulary(edition))
    raise Refused(404, f"There is no theme called {path!r}.")


def _draft_all(
    day: date | None, theme: Theme, seed: str, edition: int, lists: Vocabulary
) -> list[WordSearch]:
    unwanted = lists.unwanted | blocked_now()
    words = pick_words(theme.words, seed, unwanted)
    return [_draft(day, theme, seed, edition, level, words, unwanted) for level in Difficulty]


def _redraft(old: WordSearch, blocked: frozenset[str]) -> WordSearch:
    """The same puzzle, from its own edition and seed, without the blocked words."""
    lists = vocabulary(old.edition_id)
    theme, unwanted = lists.themes[old.theme_path], lists.unwanted | blocked
    words = [word for word, _ in old.puzzle.words]
    if blocked.intersection(words):
        words = pick_words(theme.words, old.seed, unwanted)
    level = Difficulty(old.difficulty)
    return _draft(old.day, theme, old.seed, old.edition_id, level, words, unwanted)


def _draft(
    day: date | None,
    theme: Theme,
    seed: str,
    edition: int,
    difficulty: Difficulty,
    words: list[str],
    unwanted: frozenset[str],
) -> WordSearch:
    puzzle = make_puzzle(words, seed, difficulty, unwanted=unwanted, decoys=theme.words)
    return WordSearch(
        name=day.isoformat() if day else theme.path,
        difficulty=difficulty.value,
        day=day,
        theme_path=theme.path,
        title=theme.title,
        grid=puzzle.rows,
        words=puzzle.words,
        seed=seed,
        edition_id=edition,
        rules_version=RULES_VERSION,
    )
