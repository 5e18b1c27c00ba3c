"""Finds every word on a board."""

from collections.abc import Iterable

from puzzles.wordfren.engine.board import CELLS, NEIGHBOURS, SHORTEST_WORD, SIZE, TILES
from wordgames.core.graph import BITS, WordGraph

_AROUND = [[row * SIZE + column for row, column in NEIGHBOURS[cell]] for cell in CELLS]


def solve(letters: str, words: WordGraph) -> dict[str, int]:
    """Returns each word on the board with its value. `Board.first_path` gives a word's path."""
    masks, starts, edges, values = words.masks, words.starts, words.edges, words.values
    tiles = list(letters)  # Python indexes a list faster than a string.
    bits = [BITS[letter] for letter in tiles]  # 0 while the path holds the tile
    earlier = [bit - 1 for bit in bits]
    by_letter = [_by_letter(places, bits) for places in _AROUND]
    near = [sum(neighbours) for neighbours in by_letter]
    shortest_stem = SHORTEST_WORD - 1
    found = {}

    def walk(places: Iterable[int], mask: int, start: int, stem: str) -> None:
        for place in places:
            if bit := mask & bits[place]:
                node = edges[start + (mask & earlier[place]).bit_count()]
                if values[node] and len(stem) >= shortest_stem:
                    found[stem + tiles[place]] = values[node]
                # Most paths end here, with no call. Of the rest, many can go on by one letter only.
                if onward := (next_mask := masks[node]) & near[place]:
                    bits[place] = 0
                    next_places = by_letter[place].get(onward) or _AROUND[place]
                    walk(next_places, next_mask, starts[node], stem + tiles[place])
                    bits[place] = bit

    walk(range(TILES), masks[words.root], starts[words.root], "")
    return found


def _by_letter(places: list[int], bits: list[int]) -> dict[int, list[int]]:
    grouped: dict[int, list[int]] = {}
    for place in places:
        grouped.setdefault(bits[place], []).append(place)
    return grouped
