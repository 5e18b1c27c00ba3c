"""The coming days' puzzles as `precompute` would store them, beside those that are stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from puzzles.grid import Placed
from puzzles.wordfren.engine.board import rows_of
from puzzles.wordfren.publishing import board_from, stored_daily
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.publishing import daily_from, look_alike
from wordgames.core.vocabulary import Vocabulary, themes_from
from wordgames.lexicon.draft_changes import translation_changes, word_changes
from wordgames.lexicon.drafts import Draft


@dataclass(frozen=True)
class Preview:
    title: str
    status: str
    altered: bool
    words: list[str]
    rows: list[list[tuple[str, bool]]]  # each letter, and whether it is in one of the words


@dataclass(frozen=True)
class Day:
    day: date
    previews: tuple[Preview, ...]


def coming(days: list[date], draft: Draft, latest: Vocabulary, edition: int) -> list[Day]:
    # Making a puzzle reads only the small lists, so the word graphs need not be built again.
    lists = replace(
        latest,
        common=frozenset(draft.lists["common"]),
        everyday=frozenset(draft.lists["everyday"]),
        blocked=draft.blocked,
        rude=frozenset(draft.lists["rude"]),
        themes=themes_from(draft.lists["themes"]),
    )
    return [
        Day(
            day,
            (
                _wordfren(day, lists),
                _wordsearch(day, lists, edition, "en"),
                _wordsearch(day, lists, edition, "es"),
            ),
        )
        for day in days
    ]


def _wordfren(day: date, lists: Vocabulary) -> Preview:
    row = stored_daily(day)
    old, new = row.to_engine() if row else None, board_from(lists, day)
    how = ""
    if old and (old.letters, old.planted) != (new.letters, new.planted):
        how = word_changes(_words(old.planted), _words(new.planted)) or "same words, new board"
    elif old and old.weights != new.weights:
        how = "same board, new odds for the refills"
    title = f"WordFren, grade {new.grade}"
    return _preview(title, bool(old), how, rows_of(new.letters), new.planted)


def _wordsearch(day: date, lists: Vocabulary, edition: int, language: str) -> Preview:
    game = "Word Search" if language == "en" else "Spanish Word Search"
    try:
        new = daily_from(lists, day, edition, language)
    except CannotMake as error:
        return Preview(game, f"Can’t be made. {error}", True, [], [])
    old = list(WordSearch.objects.filter(name=day.isoformat(), language=language, replaced_at=None))
    how = how_search_differs(old[0], new[0]) if old and not look_alike(old, new) else ""
    shown = next(search for search in new if search.difficulty == Difficulty.MEDIUM)
    return _preview(f"{game}: {shown.title}", bool(old), how, shown.grid, shown.puzzle.words)


def how_search_differs(old: WordSearch, new: WordSearch) -> str:
    if (old.theme_path, old.title) != (new.theme_path, new.title):
        return f"was “{old.title}”"
    words = word_changes(_words(old.puzzle.words), _words(new.puzzle.words))
    clues = translation_changes(old.clues, new.clues, new.clues)
    return words or clues or "same words, new letters around them"


def _words(placed: Iterable[Placed]) -> list[str]:
    return sorted(word for word, _ in placed)


def _preview(
    title: str, stored: bool, how: str, rows: Iterable[Iterable[str]], placed: tuple[Placed, ...]
) -> Preview:
    lit = {cell for _, cells in placed for cell in cells}
    return Preview(
        title=title,
        status=f"Would change: {how}" if how else "Unchanged" if stored else "Not stored yet",
        altered=bool(how),
        words=_words(placed),
        rows=[
            [(letter.upper(), (row, column) in lit) for column, letter in enumerate(letters)]
            for row, letters in enumerate(rows)
        ],
    )
