"""The guarantees, checked the slow and obvious way. It imports nothing from the generator."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

STRAIGHT = {(0, 1), (1, 0)}
SLANTED = {(1, 1), (1, -1), (-1, 1), (-1, -1)}
BACKWARDS = {(0, -1), (-1, 0)}
ALLOWED = {"easy": STRAIGHT, "medium": STRAIGHT | SLANTED, "hard": STRAIGHT | SLANTED | BACKWARDS}
REQUIRED = {"easy": [{(0, 1)}, {(1, 0)}], "medium": [SLANTED], "hard": [SLANTED, BACKWARDS]}


@cache
def _rays(size):
    """From each cell, the cells as far as the edge in each of the eight directions."""
    rays = []
    for down, across in sorted(ALLOWED["hard"]):
        for row in range(size):
            for column in range(size):
                steps = ((row + down * n, column + across * n) for n in range(size))
                rays.append([(r, c) for r, c in steps if 0 <= r < size and 0 <= c < size])
    return [ray for ray in rays if len(ray) > 1]


@cache
def _by_opening(words):
    openings = defaultdict(list)
    for word in words:
        openings[word[:2].upper()].append(word)
    return dict(openings)


def sightings(rows, words):
    """Each word that can be read, with the sets of cells that spell it."""
    openings = _by_opening(frozenset(words))
    letter = {(r, c): rows[r][c] for r in range(len(rows)) for c in range(len(rows))}
    seen = defaultdict(set)
    for ray in _rays(len(rows)):
        if candidates := openings.get(letter[ray[0]] + letter[ray[1]]):
            text = "".join(map(letter.get, ray)).lower()
            for word in filter(text.startswith, candidates):
                seen[word].add(frozenset(ray[: len(word)]))
    return seen


def faults(rows, placed, difficulty, others=frozenset()):
    """What is wrong with a puzzle. `others` may be read only inside a listed word."""
    if any(len(row) != len(rows) or row != row.upper() or not row.isalnum() for row in rows):
        return ["the grid is not a square of capitals"]
    found = []
    listed = dict(placed)
    homes = [set(cells) for cells in listed.values()]
    directions = set()
    seen = sightings(rows, others if others >= listed.keys() else others | listed.keys())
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
    for word, place in _readings(rows, frozenset(homes), others):
        if not any(place <= home for home in homes.values()):
            found.append(f"{word} can be read astray")
    used = set().union(*homes.values())
    spare = [x for r, row in enumerate(rows) for c, x in enumerate(row) if (r, c) not in used]
    if not "".join(spare).replace(" ", "").startswith(message):
        found.append("the spare letters don't spell the message")
    return found


@cache
def _whole_lines(size):
    """The rays that no other ray continues."""
    rays = _rays(size)
    tails = {tuple(ray[1:3]) for ray in rays}
    return [ray for ray in rays if tuple(ray[:2]) not in tails]


def _readings(rows, listed, others):
    """Like `sightings`, but quick for a list that is seen only once."""
    openings = _by_opening(others)
    own = _by_opening.__wrapped__(listed)
    for line in _whole_lines(len(rows)):
        text = "".join([rows[r][c] for r, c in line])
        for start in range(len(text) - 1):
            pair = text[start : start + 2]
            if pair in own or pair in openings:
                for word in own.get(pair, []) + openings.get(pair, []):
                    if text.startswith(word.upper(), start):
                        yield word, set(line[start : start + len(word)])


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
