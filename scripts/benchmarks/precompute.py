"""Scoring the whole list, against one pass that sorts each word's letters."""

from collections.abc import Iterator
from statistics import median

from benchmarks.measuring import Figure, seconds
from rolls.engine.census import take_census
from wordgames.lexicon.drafts import read_draft


def run() -> Iterator[Figure]:
    draft = read_draft()
    words, blocked = draft.enable, draft.blocked
    sorting: list[float] = []
    scoring: list[float] = []
    for _ in range(3):
        sorting += [seconds(lambda: ["".join(sorted(word)) for word in words]) for _ in range(5)]
        scoring.append(seconds(lambda: take_census(words, blocked, origins=draft.origins)))
    ours, baseline = (median(times) / len(words) * 1e6 for times in (scoring, sorting))
    target = "at most 80×"
    yield Figure(
        "precompute", "µs/word", ours, baseline, "sorting letters", target, ours <= 80 * baseline
    )
