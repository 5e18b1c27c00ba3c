"""Storing word searches: ahead of their day, on first request, after a block, or on purpose.

A language's three difficulties are always stored together, so that they have the same words.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import attrgetter

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from puzzles.letters import names_any
from puzzles.rules_dates import version_on
from puzzles.wordsearch.engine import RULES_VERSION
from puzzles.wordsearch.engine.blocked_words import shows_any
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.generate import plan_day
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.word_picks import LANGUAGES, pick_entries, title_in
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.names import PRIVATE, is_made, split_number
from wordgames.core.vocabulary import Theme, Vocabulary
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated


@dataclass(frozen=True)
class Origin:
    """All that a set of grids is made from."""

    name: str
    day: date | None
    theme: Theme
    seed: str
    edition: int
    language: str
    unwanted: frozenset[str]
    rules_version: int = field(default_factory=lambda: RULES_VERSION)

    def picks(self) -> dict[str, str]:
        return pick_entries(self.theme, self.seed, self.language, self.unwanted)


def in_force(
    name: str, day: date | None, difficulty: Difficulty, language: str = "en"
) -> WordSearch:
    """Returns the grid that a newcomer gets, stored if need be. A `day`'s `name` is its date."""
    if is_made(name):
        return _made(name)
    stored, blocked = list(_stored(name, language)), blocked_now()
    try:
        if not stored:
            stored = _store(_first_drafts(name, day, language))
        if stale := [s for s in stored if _lists_any(s, blocked) or shows_any(s.puzzle, blocked)]:
            stored = _store([_redraft(search, blocked) for search in stale], replacing=stale)
    except CannotMake as error:
        raise _unmakeable(404, error) from None
    return next(search for search in stored if search.difficulty == difficulty)


def unstored(path: str, difficulty: Difficulty, language: str, seed: str) -> WordSearch:
    """Makes a theme's grid from this seed, for a caller that keeps it itself."""
    edition = edition_on(today())
    lists = vocabulary(edition)
    if not (theme := lists.themes.get(path)):
        raise _no_theme(path)
    unwanted = lists.unwanted | blocked_now()
    origin = Origin(path, None, theme, seed, edition, language, unwanted, version_on(today()))
    try:
        return _draft(origin, difficulty, origin.picks())
    except CannotMake as error:
        raise _unmakeable(409, error) from None


def store_ahead(day: date) -> None:
    """Stores the day's puzzles, or brings them up to date if the day is still to come."""
    name = day.isoformat()
    for language in LANGUAGES:
        try:
            drafts = _first_drafts(name, day, language)
        except CannotMake:
            if language == "en":
                raise
            drafts = []  # Too few distinct translations must not hold up the other puzzles.
        with transaction.atomic():
            rows = _stored(name, language).select_for_update()
            # A wait for rows that another instance replaces ends with none, so look again.
            stored = list(rows) or list(rows.all())
            if stored and (day <= today() or _contents(stored) == _contents(drafts)):
                continue
            if stored and drafts and stored[0].edition_id > drafts[0].edition_id:
                continue  # An edition was published while these were being made.
            # Only those that were seen: a player may just have been given the first.
            WordSearch.objects.filter(pk__in=[search.pk for search in stored]).delete()
            if drafts:
                _store(drafts)


def daily_from(
    lists: Vocabulary, day: date, edition: int, language: str = "en"
) -> list[WordSearch]:
    """Makes the day's puzzles from these lists. It stores nothing."""
    name = day.isoformat()
    version = version_of(name, day)
    theme, seed = plan_day(day, lists.themes, settings.PUZZLE_SALT, RULES[version].theme_on)
    unwanted = lists.unwanted | blocked_now()
    return _draft_all(Origin(name, day, theme, seed, edition, language, unwanted, version))


def version_of(name: str, day: date | None) -> int:
    """Returns the rules that a puzzle was published under, or else those that it would get."""
    if day and day > today():
        return version_on(day)
    published = WordSearch.objects.filter(name=name).order_by("pk")
    return published.values_list("rules_version", flat=True).last() or version_on(day or today())


def outdated_themes() -> list[tuple[list[WordSearch], list[WordSearch]]]:
    """Pairs each theme's published grids in a language with today's edition's, if different."""
    edition = edition_on(today())
    published = WordSearch.objects.filter(day=None, replaced_at=None)
    older = published.filter(name__in=list(vocabulary(edition).themes)).exclude(edition=edition)
    outdated = []
    key = ("name", "language")
    for (path, language), grids in groupby(older.order_by(*key), key=attrgetter(*key)):
        with suppress(CannotMake):  # Then there is nothing to put in its place.
            stored, drafts = list(grids), _draft_theme(path, language, edition)
            if not look_alike(stored, drafts):
                outdated.append((stored, drafts))
    return outdated


@transaction.atomic
def republish(path: str) -> bool:
    """Makes a theme's puzzles again from today's edition, and says whether any changed."""
    edition, changed = edition_on(today()), False
    if path not in vocabulary(edition).themes:
        raise _no_theme(path)
    for language in LANGUAGES:
        stored = list(_stored(path, language))
        # English is always stored, so that a later Spanish puzzle follows this edition.
        if stored or language == "en":
            try:
                drafts = _draft_theme(path, language, edition)
            except CannotMake as error:
                raise _unmakeable(409, error) from None
            if look_alike(stored, drafts):
                _stored(path, language).update(edition=edition)
            else:
                _store(drafts, replacing=stored)
                changed = True
    # The numbered puzzles are made again when they are next asked for.
    others = WordSearch.objects.filter(name__startswith=f"{path}/", theme_path=path)
    older = others.filter(replaced_at=None).exclude(edition=edition)
    return bool(older.update(replaced_at=timezone.now())) or changed


def look_alike(these: list[WordSearch], those: list[WordSearch]) -> bool:
    """Whether a player would see no difference."""
    return set(map(_looks, these)) == set(map(_looks, those))


def _looks(search: WordSearch) -> object:
    return search.title, search.puzzle, frozenset(search.clues.items())


def _contents(searches: list[WordSearch]) -> set[object]:
    return {(_looks(one), one.seed, one.edition_id, one.rules_version) for one in searches}


def _stored(name: str, language: str) -> QuerySet[WordSearch]:
    return WordSearch.objects.filter(name=name, language=language, replaced_at=None)


def _made(name: str) -> WordSearch:
    linked = WordSearch.objects.exclude(name__startswith=PRIVATE)
    if search := linked.filter(name=name, replaced_at=None).first():
        return search
    raise Refused(404, gettext("There is no puzzle at this link. Check that it was copied whole."))


def _store(drafts: list[WordSearch], replacing: list[WordSearch] | None = None) -> list[WordSearch]:
    stored = _stored(drafts[0].name, drafts[0].language)
    old = [search.pk for search in replacing or []]
    # If another request stored them first, its grids stand.
    with suppress(IntegrityError), transaction.atomic():
        stored.filter(pk__in=old).update(replaced_at=timezone.now())
        WordSearch.objects.bulk_create(drafts)
    return list(stored)


def _first_drafts(name: str, day: date | None, language: str) -> list[WordSearch]:
    # Once a puzzle is out in one language, the other takes its edition, and so its picks.
    twins = WordSearch.objects.filter(name=name, replaced_at=None)
    if (not day or day <= today()) and (twin := twins.first()):
        return _draft_all(_origin_of(twin, language, blocked_now()))
    edition = edition_on(day or today())
    if day:
        return daily_from(vocabulary(edition), day, edition, language)
    return _draft_theme(name, language, edition)


def _draft_theme(name: str, language: str, edition: int) -> list[WordSearch]:
    lists = vocabulary(edition)
    theme = lists.themes.get(name) or lists.themes.get(split_number(name)[0])
    if not theme:
        raise _no_theme(name)
    unwanted, version = lists.unwanted | blocked_now(), version_of(name, None)
    return _draft_all(Origin(name, None, theme, name, edition, language, unwanted, version))


def _origin_of(search: WordSearch, language: str, blocked: frozenset[str]) -> Origin:
    lists = vocabulary(search.edition_id)
    theme, unwanted = lists.themes[search.theme_path], lists.unwanted | blocked
    made_from = (search.name, search.day, theme, search.seed, search.edition_id)
    return Origin(*made_from, language, unwanted, search.rules_version)


def _lists_any(search: WordSearch, blocked: frozenset[str]) -> bool:
    listed = [word for word, _ in search.words]
    return any(names_any(entry, blocked) for entry in (*listed, *search.clues.values()))


def _redraft(old: WordSearch, blocked: frozenset[str]) -> WordSearch:
    """Makes the same puzzle again, from its own edition and seed, without the blocked words."""
    origin = _origin_of(old, old.language, blocked)
    kept = {word: old.clues.get(word, word) for word, _ in old.words}
    picks = origin.picks() if _lists_any(old, blocked) else kept
    return _draft(origin, Difficulty(old.difficulty), picks)


def _draft_all(origin: Origin) -> list[WordSearch]:
    picks = origin.picks()
    return [_draft(origin, level, picks) for level in Difficulty]


def _draft(origin: Origin, difficulty: Difficulty, picks: dict[str, str]) -> WordSearch:
    theme, language = origin.theme, origin.language
    make = RULES[origin.rules_version].from_theme
    puzzle = make(theme, picks, origin.seed, difficulty, language, origin.unwanted)
    return WordSearch(
        name=origin.name,
        language=language,
        difficulty=difficulty.value,
        day=origin.day,
        theme_path=theme.path,
        title=title_in(theme, language),
        grid=puzzle.rows,
        words=puzzle.words,
        clues=picks,
        seed=origin.seed,
        edition_id=origin.edition,
        rules_version=origin.rules_version,
    )


def _no_theme(path: str) -> Refused:
    return Refused(404, gettext("There is no theme called %(name)s.") % {"name": repr(path)})


def _unmakeable(status: int, error: CannotMake) -> Refused:
    return Refused(status, gettext("This puzzle can’t be made.") + f" {translated(error)}")
