"""Generates a themed word search: lays out the words, then fills the spare cells safely."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from math import isqrt

from puzzles.grid import Placed
from puzzles.wordsearch.engine.alphabet import ENGLISH, Alphabet
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.layout import Layout, lay_out
from puzzles.wordsearch.engine.line_scanner import Reader, lines_of
from puzzles.wordsearch.engine.list_checks import by_grid_letters, check_size, too_long
from puzzles.wordsearch.engine.puzzle import MAX_SIZE, USUAL_SIZE, CannotMake, Puzzle
from puzzles.wordsearch.engine.word_picks import daily_seed, daily_theme
from wordgames.core.chance import Chance
from wordgames.core.vocabulary import Theme

# Letters to lay at one size before giving it up. Work is bounded by a count, never by a clock,
# so a slow machine makes the same puzzle as a fast one.
EFFORT = 30_000

ThemeChooser = Callable[[date, Iterable[str], str], str]


def plan_day(
    day: date, themes: Mapping[str, Theme], salt: str, choose: ThemeChooser = daily_theme
) -> tuple[Theme, str]:
    """The theme and the seed of a daily puzzle."""
    return themes[choose(day, themes, salt)], daily_seed(day, salt)


def make_puzzle(
    words: Iterable[str],
    seed: str,
    difficulty: Difficulty,
    *,
    unwanted: frozenset[str] = frozenset(),
    decoys: Collection[str] = (),
    alphabet: Alphabet = ENGLISH,
    size: int | None = None,
) -> Puzzle:
    """Hide every word. No word, decoy or unwanted word can be read outside a hidden one.

    With no `size`, the grid is 12×12, or as much larger as the words need.
    """
    spelled = by_grid_letters(words)
    hidden = sorted(spelled)
    sizes = sizes_for(hidden, size)
    reader = Reader([*hidden, *decoys], unwanted)
    chance = Chance.from_text(f"{seed}/{difficulty}")
    attempts = EFFORT // max(100, sum(map(len, hidden)))
    for side in sizes:
        for attempt in range(attempts):
            layout = lay_out(hidden, side, difficulty, chance, tight=attempt > attempts // 2)
            if layout and (letters := fill(layout, alphabet, reader, chance)):
                return _puzzle(layout, letters, spelled)
        # A list that needs a far larger grid shouldn't pay in full for each size on the way.
        attempts = max(4, attempts * 2 // 3)
    if size and size < MAX_SIZE:
        roomy = make_puzzle(
            spelled.values(), seed, difficulty, unwanted=unwanted, decoys=decoys, alphabet=alphabet
        )
        raise CannotMake(
            "These %(count)s words don’t fit a %(size)s×%(size)s grid. With no size given, they "
            "fit %(enough)s×%(enough)s.",
            count=len(hidden),
            size=size,
            enough=roomy.size,
        )
    raise CannotMake(
        "These %(count)s words don’t fit a %(size)s×%(size)s grid. Use fewer or shorter words: "
        "“%(word)s” is the longest.",
        count=len(hidden),
        size=sizes[-1],
        word=spelled[max(hidden, key=len)],
    )


def sizes_for(words: list[str], size: int | None) -> range:
    """The sizes to try, smallest first."""
    check_size(size)
    longest, largest = max(words, key=len), size or MAX_SIZE
    if len(longest) > largest:
        raise too_long(longest, len(longest), largest, len(longest))
    smallest = size or max(USUAL_SIZE, len(longest), isqrt(sum(map(len, words))))
    return range(min(smallest, largest), largest + 1)


def _puzzle(layout: Layout, letters: str, spelled: Mapping[str, str]) -> Puzzle:
    size = layout.size
    return Puzzle(
        rows=tuple(letters[start : start + size] for start in range(0, size**2, size)),
        words=tuple(
            Placed(spelled[word], tuple([divmod(cell, size) for cell in run]))
            for word, run in sorted(layout.runs.items())
        ),
    )


def fill(layout: Layout, alphabet: Alphabet, reader: Reader, chance: Chance) -> str | None:
    """The whole grid's letters, with the reader's words nowhere but inside placed words.

    None means that this layout won't do, mostly because its own words spell one where they meet.
    """
    drawn = iter(alphabet.draw(layout.owners.count(0), chance))
    letters = "".join([letter or next(drawn) for letter in layout.letters])
    lines = lines_of(layout.size)
    strays: list[range] = []
    unread = lines.all
    for _ in range(len(letters)):
        for run in reader.readings(letters, unread):
            if not layout.inside_a_word(run) and run not in strays:
                if all(layout.owners[cell] for cell in run):
                    return None
                strays.append(run)
        if not strays:
            return letters
        cell = chance.pick([cell for cell in strays[-1] if not layout.owners[cell]])
        letters = letters[:cell] + chance.pick(alphabet.bag) + letters[cell + 1 :]
        # Only the four lines through the new letter can read differently now.
        strays = [run for run in strays if cell not in run]
        unread = lines.through[cell]
    return None
