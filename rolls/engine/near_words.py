"""Words near a rolled one, for a result to teach."""

from wordgames.core.graph import WordGraph

SHORTEST = 3


def one_letter_away(word: str, graph: WordGraph) -> list[str]:
    """Lists the words made by changing, adding or dropping a letter before the last.

    A change at the end mostly gives another form of the same word.
    """
    return _known(graph.one_edit_from(word, len(word) - 1), graph)


def hidden_in(word: str, graph: WordGraph) -> list[str]:
    """Lists the words inside it, without those that only drop a short ending."""
    parts = {word[start:end] for end in range(len(word) + 1) for start in range(end)}
    return _known(parts - {word, word[:-1], word[:-2], word[:-3]}, graph)


def _known(texts: set[str], graph: WordGraph) -> list[str]:
    words = (text for text in texts if len(text) >= SHORTEST and text in graph)
    return sorted(words, key=lambda text: (-len(text), text))
