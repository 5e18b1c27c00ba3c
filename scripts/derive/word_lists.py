"""The word list beyond ENABLE1, with its spellings and tiers."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from derive import formats, modern, scowl
from derive.errors import BuildError
from derive.labelled import LABELS, read_reasons, read_tiers
from derive.spellings import read_irregulars, twins
from derive.tiers import tier_rows, tiers_by_use


@dataclass(frozen=True)
class WordLists:
    words: set[str]
    levels: dict[str, int]  # SCOWL's, with a British spelling at its twin's
    twins: dict[str, str]  # each British spelling's American one
    files: dict[str, bytes]


def word_lists(
    enable: Set[str], scowl_files: Mapping[str, bytes], zipf: Mapping[str, float]
) -> WordLists:
    american = scowl.scowl_levels(scowl_files)
    british = scowl.british_levels(scowl_files)
    levels = scowl.every_level(scowl_files)
    rejected = read_reasons(LABELS / "rejected.txt").keys()
    added = read_tiers(LABELS / "added.txt")
    words = {*enable, *modern.modern_words(enable, levels, rejected, added.keys())}

    known = {word for word, level in british.items() if level <= modern.HIGHEST_BRITISH_LEVEL}
    irregulars = read_irregulars(LABELS / "spellings.txt")
    candidates = (known | (british.keys() & words)) - rejected
    pairs = twins(candidates, (words & american.keys()) | (added.keys() - british), irregulars)
    if strays := sorted({word for pair in irregulars.pairs for word in pair} - words):
        raise BuildError(f"spellings.txt pairs words that aren't accepted: {', '.join(strays)}.")
    words |= pairs.keys()
    levels |= {word: levels[twin] for word, twin in pairs.items() if twin in levels}

    by_use = tiers_by_use(words, levels, zipf, scowl.names(scowl_files))
    labelled = by_use | added | read_tiers(LABELS / "retiered.txt")
    files = {
        "modern-words.txt": [*modern.HEADER, *sorted(words - enable)],
        "spellings.tsv": [f"{word}\t{twin}" for word, twin in sorted(pairs.items())],
        "tiers.tsv.gz": tier_rows(words, levels, labelled, pairs),
    }
    contents = {name: formats.lines(rows) for name, rows in files.items()}
    return WordLists(words, levels, dict(pairs), contents)
