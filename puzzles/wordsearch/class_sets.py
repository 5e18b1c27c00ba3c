"""Makes the sheets to print of a stored puzzle: its own, or a class set of different grids."""

from collections.abc import Iterator
from contextlib import suppress
from time import thread_time

from puzzles.grid import spell
from puzzles.letters import is_blocked, masked_text
from puzzles.wordsearch.engine.blocked_words import masked_puzzle
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.puzzle import OUTSIDE, CannotMake, Puzzle
from puzzles.wordsearch.engine.recipe import Recipe, message_cells
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.printing import CannotPrint, Sheet
from wordgames.lexicon.editions import vocabulary
from wordgames.web.family_mode import hidden_now

LARGEST_CLASS = 40
# The clock only ever refuses a set. It has no say in which grids a set has. It counts this thread's
# own CPU time, so that a busy site does not take a list for a hard one.
MOST_SECONDS = 4
LEAST_SECONDS = 0.5  # after which the pace so far says whether the set will be done in time
SEEDS_A_GRID = 3  # In a tight grid, some seeds fail or repeat another.


def sheets_of(search: WordSearch, title: str, count: int, with_clues: bool) -> list[Sheet]:
    """Makes `count` sheets, the first with the grid played online. Raises CannotPrint."""
    blocked = hidden_now()
    clues = search.clues if with_clues else {}
    if not search.recipe:  # These are words in the other language, and look like any list.
        clues = {word: other.upper() for word, other in clues.items() if other != word}
    message = Recipe.from_json(search.recipe).message if search.recipe else ""
    return [
        _masked(Sheet(title, puzzle, clues, message, number if count > 1 else None), blocked)
        for number, puzzle in enumerate(_different_grids(search, count, blocked), 1)
    ]


def _different_grids(search: WordSearch, count: int, blocked: frozenset[str]) -> list[Puzzle]:
    # Told apart by where the words lie: other spare letters would not stop anyone copying.
    grids = {search.puzzle.words: search.puzzle}
    others, start = _attempts(search, blocked), thread_time()
    for _ in range(LARGEST_CLASS * SEEDS_A_GRID):
        if len(grids) >= count:
            break
        spent = thread_time() - start
        if spent > min(MOST_SECONDS, max(LEAST_SECONDS, MOST_SECONDS * len(grids) / count)):
            raise CannotPrint(
                "This list is too much work for %(count)s grids at once. Ask for %(made)s or "
                "fewer, or make the puzzle again with fewer words or a larger grid.",
                count=count,
                made=max(1, int((len(grids) - 1) * MOST_SECONDS / spent * 3 / 4)),
            )
        if puzzle := next(others):
            grids.setdefault(puzzle.words, puzzle)
    if len(grids) < count:
        raise CannotPrint(
            "These words have too little room for %(count)s different grids. Ask for %(made)s or "
            "fewer, or make the puzzle again with a larger grid.",
            count=count,
            made=len(grids),
        )
    return list(grids.values())


def _attempts(search: WordSearch, blocked: frozenset[str]) -> Iterator[Puzzle | None]:
    lists = vocabulary(search.edition_id)
    unwanted, words = lists.unwanted | blocked, [word for word, _ in search.puzzle.words]
    for number in range(LARGEST_CLASS * SEEDS_A_GRID):
        seed, puzzle = f"{search.seed}/class/{number + 2}", None
        with suppress(CannotMake):
            if search.recipe:
                puzzle = search.rules.from_recipe(Recipe.from_json(search.recipe), seed, unwanted)
            else:
                theme, level = lists.themes[search.theme_path], Difficulty(search.difficulty)
                puzzle = search.rules.from_theme(
                    theme, words, seed, level, search.language, unwanted
                )
        yield puzzle


def _masked(sheet: Sheet, blocked: frozenset[str]) -> Sheet:
    """Masks a sheet's blocked words. A made puzzle is never replaced, so it may hold some."""
    puzzle = masked_puzzle(sheet.puzzle, blocked)
    spoiled = masked_text(sheet.message, blocked) != sheet.message or (
        OUTSIDE in spell(puzzle.rows, message_cells(sheet.puzzle, sheet.message))
    )
    clues = {word: clue for word, clue in sheet.clues.items() if not is_blocked(word, blocked)}
    return Sheet(
        masked_text(sheet.title, blocked),
        puzzle,
        {word: masked_text(clue, blocked) for word, clue in clues.items()},
        "" if spoiled else sheet.message,
        sheet.number,
    )
