"""Which theme a day has, and which of a theme's words a puzzle takes."""

from collections.abc import Collection, Iterable
from datetime import date

from puzzles.letters import grid_letters, names_any
from puzzles.wordsearch.engine.puzzle import CannotMake
from wordgames.core.chance import Chance
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Theme

FEWEST_WORDS = 10
MOST_WORDS = 12
LANGUAGES = ("en", "es")
NEW_YEAR = "seasons/new-year"


def daily_seed(day: date, salt: str) -> str:
    return day.isoformat() + salt


def daily_theme(day: date, paths: Iterable[str], salt: str) -> str:
    """The path of the day's theme under rules 1.

    New Year's theme is younger than those rules, and a turn for it would change every day's.
    """
    themes = set(paths)
    order = rotation(themes - {NEW_YEAR} or themes, salt)
    return order[(daily_number(day) - 1) % len(order)]


def rotation(paths: Iterable[str], salt: str) -> list[str]:
    """The one fixed order in which themes go round.

    Shuffling each round afresh would let a theme end one round and open the next.
    """
    order = Chance.from_text("themes" + salt).shuffled(sorted(paths))
    if not order:
        raise CannotMake("There are no themes to make a word search from.")
    return order


def pick_words(words: Iterable[str], seed: str, unwanted: Collection[str] = ()) -> list[str]:
    """Ten to twelve of the words, sorted, with none that lies inside another."""
    count, order = _draw(words, seed)
    # Unwanted words are passed over after the shuffle, so blocking one leaves the other picks.
    return sorted(_take(count, (word for word in order if word not in unwanted)))


def pick_entries(
    theme: Theme, seed: str, language: str, unwanted: frozenset[str]
) -> dict[str, str]:
    """The words to hide in this language, each with its counterpart in the other.

    Spanish takes the English picks. One whose translation is unwanted, taken already or nested
    with another gives its place to the next word of the same shuffle.
    """
    barred = {word for word in theme.words if names_any(word, unwanted)}
    english = pick_words(theme.words, seed, barred)
    spanish = {word: theme.spanish.get(word) or word for word in theme.words}
    if language == "en":
        return {
            word: word if names_any(spanish[word], unwanted) else spanish[word] for word in english
        }
    count, order = _draw(theme.words, seed)
    sources: dict[str, str] = {}
    for word in sorted(order, key=lambda word: word not in english):
        if word not in barred and not names_any(spanish[word], unwanted):
            sources.setdefault(spanish[word], word)
    return {word: sources[word] for word in sorted(_take(count, sources))}


def words_in(theme: Theme, language: str) -> list[str]:
    """All the theme's words. One with no translation stays English."""
    return [(language == "es" and theme.spanish.get(word)) or word for word in theme.words]


def title_in(theme: Theme, language: str) -> str:
    return (language == "es" and theme.title_es) or theme.title


def _draw(words: Iterable[str], seed: str) -> tuple[int, list[str]]:
    """How many words to take, and the order in which to try them."""
    chance = Chance.from_text(seed)
    count = FEWEST_WORDS + chance.below(MOST_WORDS - FEWEST_WORDS + 1)
    return count, chance.shuffled(sorted(set(words)))


def _take(count: int, words: Iterable[str]) -> list[str]:
    picked: dict[str, str] = {}
    for word in words:
        letters = grid_letters(word)
        if not any(_nested(letters, other) for other in picked):
            picked[letters] = word
            if len(picked) == count:
                break
    if len(picked) < FEWEST_WORDS:
        raise CannotMake(
            "This theme has only %(count)s words that can share a grid. A puzzle needs %(needed)s.",
            count=len(picked),
            needed=FEWEST_WORDS,
        )
    return list(picked.values())


def _nested(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short in long or short[::-1] in long
