"""Small worlds and simple players for WordFren's tests."""

from datetime import timedelta

from django.db.models import F

from accounts.models import Result
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from wordgames.core.graph import WordGraph
from wordgames.core.vocabulary import Tier, Vocabulary
from wordgames.web.days import today

# STONE, then NOTE, whose fall lines up TEA. Refills are all V, which spell nothing.
EXAMPLE = ("stone", "", "", "", "", "", "vvvt", "noteea")


def small_vocabulary(common=(), rude=(), blocked=(), **tiers):
    words = dict.fromkeys([*common, *rude], Tier.COMMON) | tiers
    graph = WordGraph.build(words)
    common = frozenset(common)
    return Vocabulary(graph, graph, common, common, frozenset(blocked), frozenset(rude), {})


def letters_of(rows):
    """Rows from the top; what is left out is V."""
    return "".join(row.ljust(8, "v") for row in rows).ljust(64, "v")


def opening(rows, vocabulary, weights=None, blocked=frozenset()):
    puzzle = Puzzle(letters_of(rows), (), "C", 1, weights or {"v": 1})
    return Referee(puzzle, vocabulary, blocked), State.opening(puzzle)


def across(row, start, length):
    return [(row, column) for column in range(start, start + length)]


def rig_today(rows=EXAMPLE):
    """Today's stored board becomes these rows, with refills of V."""
    puzzle = daily(today())
    WordFrenPuzzle.objects.filter(pk=puzzle.pk).update(letters=letters_of(rows), weights={"v": 1})


def wind_clock(seconds):
    """Every round is this much further on."""
    back = timedelta(seconds=seconds)
    Result.objects.update(started_at=F("started_at") - back, finished_at=F("finished_at") - back)


def paths_on(letters, words, longest=5):
    """Each of these words that the board holds, with one path for it."""
    prefixes = {word[:end] for word in words for end in range(1, longest + 1)}
    found = {}

    def extend(path, text):
        if text not in prefixes:
            return
        if len(text) > 2 and text in words:
            found.setdefault(text, path)
        row, column = path[-1]
        for r in range(max(row - 1, 0), min(row + 2, 8)):
            for c in range(max(column - 1, 0), min(column + 2, 8)):
                if (r, c) not in path:
                    extend([*path, (r, c)], text + letters[r * 8 + c])

    for place, letter in enumerate(letters):
        extend([divmod(place, 8)], letter)
    return found
