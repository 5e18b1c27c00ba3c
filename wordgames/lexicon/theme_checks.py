"""Checks a theme or a world for faults before it is saved."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from wordgames.core.text import unaccented

THEME_SIZES = range(20, 501)
THEME_LENGTHS = range(4, 13)
WORLD_SIZES = range(20, 501)
WORLD_LENGTHS = range(4, 9)
SPANISH_LENGTHS = range(3, 21)  # in the grid, which grows for a long word
FEWEST_PICKS = 10
MADE_GROUP = "made"


@dataclass(frozen=True)
class Problem:
    word: str  # empty if it is about the list as a whole
    message: str  # a sentence that names the word
    fatal: bool  # if not, it is a warning


def reserved(group: str, name: str = "") -> str:
    """Why a theme can't have this address, which belongs to other puzzles. Empty if it can."""
    if group == MADE_GROUP:
        return f"The group “{group}” is kept for the puzzles that visitors make. Choose another."
    if name.isdigit():
        return f"A theme’s name can’t be only digits, as “{name}” is: numbers count its puzzles."
    return ""


def check_theme(
    words: Iterable[str], translations: Mapping[str, str], unwanted: Container[str]
) -> list[Problem]:
    """A theme's problems. `words` are in lower case, and `translations` map them to Spanish."""
    listed = list(words)
    problems = list(_check_list(listed, THEME_SIZES, THEME_LENGTHS, unwanted))
    distinct = sorted(set(listed))
    if len(distinct) <= THEME_SIZES[-1]:
        problems += _check_nesting(distinct)
        problems += _check_translations(distinct, translations, unwanted)
    return problems


def check_world(
    words: Iterable[str], accepted: Container[str], unwanted: Container[str]
) -> list[Problem]:
    listed = list(words)
    problems = list(_check_list(listed, WORLD_SIZES, WORLD_LENGTHS, unwanted))
    named = {problem.word for problem in problems}
    return problems + [
        Problem(word, f"“{word}” isn’t a word that WordFren accepts.", True)
        for word in sorted(set(listed) - named)
        if word not in accepted
    ]


def check_spanish(word: str, spanish: str, unwanted: Container[str]) -> list[Problem]:
    letters = unaccented(spanish)
    parts = re.split("[ -]", letters)
    if not re.fullmatch("[a-zñ]+([ -][a-zñ]+)*", letters):
        fault = "may hold only letters, with single spaces or hyphens between them"
    elif len("".join(parts)) not in SPANISH_LENGTHS:
        fault = f"must have {_span(SPANISH_LENGTHS)} letters"
    elif any(part in unwanted for part in (*parts, "".join(parts))):
        fault = "holds a blocked or rude word"
    else:
        return []
    return [Problem(word, f"“{spanish[:40]}”, the Spanish for “{word}”, {fault}.", True)]


def _check_list(
    words: list[str], sizes: range, lengths: range, unwanted: Container[str]
) -> Iterator[Problem]:
    counts = Counter(words)
    if len(counts) not in sizes:
        yield Problem("", f"It needs {_span(sizes)} words, and has {len(counts):,}.", True)
    for word, times in counts.items():
        if not re.fullmatch("[a-z]+", word):
            yield Problem(word, f"“{word[:40]}” isn’t one word of the letters A to Z.", True)
        elif len(word) not in lengths:
            yield Problem(word, f"“{word[:40]}” must have {_span(lengths)} letters.", True)
        elif word in unwanted:
            yield Problem(word, f"“{word}” is blocked or rude.", True)
        elif times > 1:
            yield Problem(word, f"“{word}” is listed {times} times.", True)


def _check_nesting(words: Collection[str]) -> Iterator[Problem]:
    clashes: dict[str, set[str]] = {word: set() for word in words}
    for short, long in combinations(sorted(words, key=len), 2):
        if len(short) in THEME_LENGTHS and (short in long or short[::-1] in long):
            clashes[short].add(long)
            clashes[long].add(short)
            way = "" if short in long else " backwards"
            message = f"“{short}” lies{way} inside “{long}”, so no puzzle will have both."
            yield Problem(short, message, False)
    # A pick rules out itself and its clashes. Whatever the order, this many picks can be made.
    left, picks = len(words), 0
    for cost in sorted((1 + len(others) for others in clashes.values()), reverse=True):
        if left > 0:
            left, picks = left - cost, picks + 1
    if len(words) in THEME_SIZES and picks < FEWEST_PICKS:
        yield Problem("", "So many words lie inside others that a puzzle may run short.", True)


def _check_translations(
    words: Collection[str], translations: Mapping[str, str], unwanted: Container[str]
) -> Iterator[Problem]:
    sharing = defaultdict(list)
    for word in words:
        if spanish := translations.get(word):
            yield from check_spanish(word, spanish, unwanted)
            sharing[re.sub("[ -]", "", unaccented(spanish))].append(word)
        else:
            yield Problem(word, f"“{word}” has no translation, so it stays English.", False)
    for first, *others in sharing.values():
        for word in others:
            message = f"“{first}” and “{word}” are both “{translations[word]}”: it is placed once."
            yield Problem(word, message, False)


def _span(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}"
