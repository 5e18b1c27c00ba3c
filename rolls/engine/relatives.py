"""Finds a word's relatives (anagrams, neighbours), in two ways that give the same answers.

A web worker scores one word and must stay small, so it walks the word graph. Scoring the whole
list is worth an index.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import compress, groupby, repeat
from operator import is_not

from rolls.engine.word import Known, Word, shape_of
from wordgames.core.graph import WordGraph
from wordgames.core.origins import NO_ORIGINS, OriginsByWord


@dataclass(frozen=True, eq=False)
class _Unblocked:
    words: Known
    blocked: Set[str]

    def __contains__(self, text: str) -> bool:
        return text in self.words and text not in self.blocked

    def shorter(self, text: str) -> list[str]:
        cuts = dict.fromkeys(text[:at] + text[at + 1 :] for at in range(len(text)))
        return [cut for cut in cuts if cut in self]


def look_up(
    text: str, graph: WordGraph, blocked: Set[str] = frozenset(), origins: tuple[str, ...] = ()
) -> Word:
    """Builds one `Word` with its relatives, from the graph alone."""
    known = _Unblocked(graph, blocked)
    tiles, letters = "".join(sorted(text)), "".join(sorted(set(text)))
    same_letters = [
        other
        for other, _ in graph.items(letters)
        if len(set(other)) == len(letters) and other not in blocked
    ]
    return Word(
        text=text,
        shape=shape_of(text),
        tiles=tiles,
        letters=letters,
        same_tiles=[other for other in same_letters if "".join(sorted(other)) == tiles],
        same_letters=same_letters,
        neighbours=[near for near in graph.one_edit_from(text) if near not in blocked],
        known=known,
        shorter=known.shorter,
        origins=origins,
    )


def look_up_all(texts: Iterable[str], origins: OriginsByWord = NO_ORIGINS) -> list[Word]:
    """Builds a `Word` for each text, alphabetically. It takes more memory than a worker has."""
    ordered = sorted(texts)
    shapes = shape_of(" ".join(ordered)).split()
    tiles = list(map("".join, map(sorted, ordered)))
    letters = list(map("".join, map(dict.fromkeys, tiles)))
    neighbours, shorter = _edits(ordered)
    relatives = _peers(ordered, tiles), _peers(ordered, letters), neighbours
    shared = repeat(frozenset(ordered)), repeat(lambda text: shorter.get(text, ()))
    ancestries = map(origins.get, ordered, repeat(()))
    return list(map(Word, ordered, shapes, tiles, letters, *relatives, *shared, ancestries))


def without(word: Word, blocked: Set[str]) -> Word:
    """Returns the same word, with the blocked words taken out of its relatives."""
    known = _Unblocked(word.known, blocked)
    return replace(
        word,
        same_tiles=[other for other in word.same_tiles if other not in blocked],
        same_letters=[other for other in word.same_letters if other not in blocked],
        neighbours=[other for other in word.neighbours if other not in blocked],
        known=known,
        shorter=known.shorter,
    )


def _peers(texts: Sequence[str], keys: Sequence[str]) -> list[list[str]]:
    """For each word, the words that have its key."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    peers = list(map(groups.__getitem__, keys))
    for group, text in zip(peers, texts, strict=True):
        group.append(text)
    return peers


def _cut(texts: list[str], at: int) -> list[str]:
    """Drops the letter at this place from words of one length, all in one deletion."""
    joined = bytearray(" ".join(texts), "ascii")
    del joined[at :: len(texts[0]) + 1]
    return joined.decode().split(" ")


def _edits(texts: Sequence[str]) -> tuple[list[list[str]], dict[str, list[str]]]:
    """Finds each word's neighbours, in the words' order, and by word those that are shorter.

    Cut one place out of every word of a length. What is left may be a word itself, and words
    that leave the same thing differ by a substitution.
    """
    by_length = {length: list(peers) for length, peers in groupby(sorted(texts, key=len), len)}
    near: dict[str, list[str]] = {text: [] for text in texts}
    shorter: dict[str, list[str]] = {}
    for length, peers in by_length.items():
        one_shorter = set(by_length.get(length - 1, ()))
        for at in range(length):
            rests = _cut(peers, at)
            first_with: dict[str, str] = {}
            firsts = list(map(first_with.setdefault, rests, peers))
            alike: dict[str, list[str]] = {}
            for first, text in compress(
                zip(firsts, peers, strict=True), map(is_not, firsts, peers)
            ):
                group = alike.setdefault(first, [first])
                near[text] += group
                for other in group:
                    near[other].append(text)
                group.append(text)
            for rest in one_shorter.intersection(rests):
                first = first_with[rest]
                for text in alike.get(first, (first,)):
                    if not at or text[at] != text[at - 1]:  # Either of a pair leaves the same.
                        shorter.setdefault(text, []).append(rest)
                        near[text].append(rest)
                        near[rest].append(text)
    return list(near.values()), shorter
