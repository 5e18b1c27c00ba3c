"""Reviews a round: the best word at each move, the words missed, and where points came from."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from heapq import nsmallest
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.wordfren.engine import scoring
from puzzles.wordfren.engine.board import SHORTEST_WORD
from puzzles.wordfren.engine.replay import Step
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from wordgames.core.vocabulary import Tier, Vocabulary

FAMILIAR = Tier.UNCOMMON  # and anything commoner
MISSED_SHOWN = 5


class Option(NamedTuple):
    """A word that could have been played. Its points leave out cascades, which nobody can see."""

    word: str
    cells: tuple[Cell, ...]
    tier: Tier
    points: int


class Advice(NamedTuple):
    """The better words at one move. Each is None unless it beats the word that was played."""

    best: Option | None
    familiar: Option | None  # only beside a best that is obscure


class Missed(NamedTuple):
    word: str
    tier: Tier
    move: int  # the first at which it was on the board, from 1


@dataclass(frozen=True)
class Review:
    advice: list[Advice]  # one for each step
    longest: list[Missed]
    rarest: list[Missed]


class Split(NamedTuple):
    words: int  # as they would have scored with no combo
    combos: int
    cascades: int
    bonus: int


def review(
    opening: State,
    steps: Sequence[Step],
    vocabulary: Vocabulary,
    blocked: Set[str],
    shortest: int = SHORTEST_WORD,
) -> Review:
    unwanted = vocabulary.unoffered | blocked
    advice = []
    seen: dict[str, tuple[int, int]] = {}
    for move, state in enumerate([step.before for step in steps] or [opening], 1):
        words = solve(state.board.letters, vocabulary.accepted)
        words = {
            word: tier
            for word, tier in words.items()
            if word not in unwanted and len(word) >= shortest
        }
        seen |= {word: (words[word], move) for word in words.keys() - seen.keys()}
        if steps:
            advice.append(_advice(steps[move - 1], words))
    for word in steps[-1].after.cleared if steps else ():
        seen.pop(word, None)

    def first(order: Callable[[str], tuple[int, int, str]], words: Iterable[str]) -> list[Missed]:
        top = nsmallest(MISSED_SHOWN, words, key=order)
        return [Missed(word, Tier(seen[word][0]), seen[word][1]) for word in top]

    longest = first(lambda word: (-len(word), seen[word][0], word), seen)
    others = seen.keys() - {missed.word for missed in longest}
    rare = [word for word in others if seen[word][0] > FAMILIAR]
    return Review(advice, longest, first(lambda word: (-seen[word][0], -len(word), word), rare))


def split(steps: Iterable[Step]) -> Split:
    """Splits a round's points by source. A capped move loses its last parts, so they add up."""
    totals = [0] * len(Split._fields)
    for step in steps:
        own, *cascades = step.outcome.clears
        plain = scoring.word_points(own.word, own.tier, 1, step.before.cleared.count(own.word))
        parts = plain, own.points - plain, sum(each.points for each in cascades), step.outcome.bonus
        left = step.outcome.points
        for index, part in enumerate(parts):
            totals[index] += min(part, left)
            left -= min(part, left)
    return Split(*totals)


def _advice(step: Step, words: Mapping[str, int]) -> Advice:
    longest_first = sorted(words, key=len, reverse=True)
    best = _better(step, longest_first, words)
    if not best or best.tier <= FAMILIAR:
        return Advice(best, None)
    familiar = (word for word in longest_first if words[word] <= FAMILIAR)
    return Advice(best, _better(step, familiar, words))


def _better(step: Step, longest_first: Iterable[str], tiers: Mapping[str, int]) -> Option | None:
    """Finds the top scorer at the move's own combo. A tie goes to the commoner word."""
    played = step.outcome.clears[0]
    top = (-played.points, 0, "")
    for word in longest_first:
        if scoring.word_points("q" * len(word), Tier.LEGENDARY, played.combo, 0) < -top[0]:
            break  # No word this short can catch up.
        times = step.before.cleared.count(word)
        points = scoring.word_points(word, Tier(tiers[word]), played.combo, times)
        top = min(top, (-points, tiers[word], word))
    loss, tier, word = top
    path = step.before.board.first_path(word)
    return Option(word, path, Tier(tier), -loss) if path else None
