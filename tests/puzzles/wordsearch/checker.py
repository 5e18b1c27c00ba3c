"""The guarantees, checked by plain search. It imports nothing from the generator."""

from collections import Counter, defaultdict
from functools import cache
from itertools import chain, pairwise, product
from operator import itemgetter
from typing import NamedTuple

STRAIGHT = {(0, 1), (1, 0)}
SLANTED = {(1, 1), (1, -1), (-1, 1), (-1, -1)}
BACKWARDS = {(0, -1), (-1, 0)}
ALLOWED = {"easy": STRAIGHT, "medium": STRAIGHT | SLANTED, "hard": STRAIGHT | SLANTED | BACKWARDS}
REQUIRED = {"easy": [{(0, 1)}, {(1, 0)}], "medium": [SLANTED], "hard": [SLANTED, BACKWARDS]}


@cache
def _lines(size):
    """The cells of every line from edge to edge, in all eight directions, with None after each."""
    cells = []
    for down, across in sorted(ALLOWED["hard"]):
        for row, column in product(range(size), repeat=2):
            if not (0 <= row - down < size and 0 <= column - across < size):
                steps = ((row + down * n, column + across * n) for n in range(size))
                cells += [*((r, c) for r, c in steps if 0 <= r < size and 0 <= c < size), None]
    return cells, itemgetter(*(cell[0] * size + cell[1] if cell else -1 for cell in cells))


@cache
def _by_opening(words):
    """By their first three letters. Any that are shorter are under ()."""
    openings = defaultdict(list)
    for word in words:
        openings[tuple(word.upper()[:3]) if len(word) > 2 else ()].append(word)
    return dict(openings)


def sightings(rows, words, listed=()):
    """Each word that can be read, with the sets of cells that spell it.

    `words` are indexed once for many grids, and `listed` are this grid's own.
    """
    cells, letters_at = _lines(len(rows))
    text, openings = "".join(letters_at("".join(rows) + "\n")), _by_opening(frozenset(words))
    begun = openings.keys() & {(), *zip(text, text[1:], text[2:], strict=False)}
    seen = defaultdict(set)
    for word in chain(listed, *map(openings.get, begun)):
        start = -1
        while (start := text.find(word.upper(), start + 1)) >= 0:
            seen[word].add(frozenset(cells[start : start + len(word)]))
    return seen


def faults(rows, placed, difficulty, others=frozenset()):
    """What is wrong with a puzzle. `others` may be read only inside a listed word."""
    if any(len(row) != len(rows) or row != row.upper() or not row.isalnum() for row in rows):
        return ["the grid is not a square of capitals"]
    found = []
    listed = dict(placed)
    homes = [set(cells) for cells in listed.values()]
    directions = set()
    seen = sightings(rows, others, listed)
    for word, cells in listed.items():
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
        directions |= steps
        if len(steps) != 1 or not steps <= ALLOWED[difficulty]:
            found.append(f"{word} runs the wrong way")
        if "".join(rows[r][c] for r, c in cells) != word.upper():
            found.append(f"{word} is missing")
        if sum(len(home & set(cells)) > 1 for home in homes) > 1:
            found.append(f"{word} overlaps another word")
    for word, places in sorted(seen.items()):
        if any(not any(place <= home for home in homes) for place in places):
            found.append(f"{word} can be read astray")
    if not all(directions & group for group in REQUIRED[difficulty][: len(listed)]):
        found.append("a promised direction is missing")
    return found


def made_faults(rows, placed, directions, message="", others=frozenset()):
    """What is wrong with a maker's puzzle. `placed` pairs lower-case grid letters with cells."""
    if any(len(row) != len(rows) or row != row.upper() for row in rows):
        return ["the grid is not a square of capitals"]
    found = [f"{x!r} is no letter" for x in set("".join(rows)) - {" "} if not x.isalnum()]
    homes = {word: set(cells) for word, cells in placed}
    for word, cells in placed:
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)}
        if len(steps) != 1 or not steps <= set(directions):
            found.append(f"{word} runs the wrong way")
        if min(min(cells, key=min)) < 0 or "".join(rows[r][c] for r, c in cells) != word.upper():
            found.append(f"{word} is missing")
        for other in homes.keys() - {word}:
            allowed = 0 if word in other or word in other[::-1] else 1
            if len(homes[word] & homes[other]) > allowed:
                found.append(f"{word} overlaps {other}")
    for word, places in sightings(rows, others, homes).items():
        if any(not any(place <= home for home in homes.values()) for place in places):
            found.append(f"{word} can be read astray")
    used = set().union(*homes.values())
    spare = [x for r, row in enumerate(rows) for c, x in enumerate(row) if (r, c) not in used]
    if not "".join(spare).replace(" ", "").startswith(message):
        found.append("the spare letters don't spell the message")
    return found


class Figures(NamedTuple):
    crossed: float  # the share of words that cross another
    crossings: int
    one_way: float  # the share in the commonest direction
    quarters: int
    false_starts: int  # the words whose first three letters can be read away from any word


def figures(rows, placed):
    """How well a grid is set. `placed` pairs grid letters with cells."""
    uses = Counter(cell for _, cells in placed for cell in cells)
    ways = Counter((b[0] - a[0], b[1] - a[1]) for _, (a, b, *_) in placed)
    middle = (len(rows) - 1) / 2
    openings = sightings(rows, (), [word[:3] for word, _ in placed])
    return Figures(
        sum(any(uses[cell] > 1 for cell in cells) for _, cells in placed) / len(placed),
        sum(count > 1 for count in uses.values()),
        max(ways.values()) / len(placed),
        len({(r < middle, c < middle) for r, c in uses if middle not in (r, c)}),
        sum(any(len(one - uses.keys()) > 1 for one in openings[word[:3]]) for word, _ in placed),
    )


def picking_faults(words, theme_words):
    found = [f"{word} is not of the theme" for word in words if word not in theme_words]
    if not 10 <= len(set(words)) == len(words) <= 12:
        found.append(f"there are {len(words)} words")
    for word in words:
        found += [
            f"{word} lies inside {other}"
            for other in words
            if other != word and (word in other or word in other[::-1])
        ]
    return found
