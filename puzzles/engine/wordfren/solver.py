"""Every word on a board."""

from puzzles.engine.wordfren.board import CELLS, NEIGHBOURS, SHORTEST_WORD, SIZE
from wordgames.core.graph import BITS, WordGraph

_AROUND = [[row * SIZE + column for row, column in NEIGHBOURS[cell]] for cell in CELLS]


def solve(letters: str, words: WordGraph) -> dict[str, int]:
    """Each word with its value. `Board.first_path` gives a path for one."""
    masks, starts, edges, values = words.masks, words.starts, words.edges, words.values
    bits = [BITS[letter] for letter in letters]
    found = {}

    def walk(places: list[int], node: int, text: str, used: int) -> None:
        mask = masks[node]
        for place in places:
            bit = bits[place]
            if mask & bit and not used >> place & 1:
                child = edges[starts[node] + (mask & (bit - 1)).bit_count()]
                word = text + letters[place]
                if values[child] and len(word) >= SHORTEST_WORD:
                    found[word] = values[child]
                walk(_AROUND[place], child, word, used | 1 << place)

    walk(list(range(len(letters))), words.root, "", 0)
    return found
