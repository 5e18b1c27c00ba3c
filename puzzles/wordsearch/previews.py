"""How publishing would change the stored word searches, for the admin."""

from datetime import date

from puzzles.wordsearch import publishing
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.models import WordSearch
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon.draft_changes import Preview, translation_changes, word_changes


def daily(day: date, lists: Vocabulary, edition: int, language: str) -> Preview:
    game = "Word Search" if language == "en" else "Spanish Word Search"
    try:
        new = publishing.daily_from(lists, day, edition, language)
    except CannotMake as error:
        return Preview(game, f"Can’t be made. {error}", True, [], [])
    old = list(WordSearch.objects.filter(name=day.isoformat(), language=language, replaced_at=None))
    how = how_search_differs(old[0], new[0]) if old and not publishing.look_alike(old, new) else ""
    shown = next(search for search in new if search.difficulty == Difficulty.MEDIUM)
    return Preview.of(f"{game}: {shown.title}", bool(old), how, shown.grid, dict(shown.words))


def how_search_differs(old: WordSearch, new: WordSearch) -> str:
    if (old.theme_path, old.title) != (new.theme_path, new.title):
        return f"was “{old.title}”"
    clues = translation_changes(old.clues, new.clues, new.clues)
    words = word_changes(dict(old.words), dict(new.words))
    return words or clues or "same words, new letters around them"
