"""Which British spelling is which American one."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from pathlib import Path

from derive.errors import BuildError
from derive.formats import rows_of

_RULES = (
    ("our", "or"),
    ("is(?=[eia])", "iz"),
    ("ys(?=[eia])", "yz"),
    ("(?<=[bcghtv])re(?!d$)", "er"),
    ("(?<=[bchtv])r(?=ed$|ing|ab)", "er"),
    ("[ao]e(?=[a-z]{2}|a$)", "e"),
    ("ll(?=[aeio])", "l"),
    ("(?<=[aio])l(?=s?$|ment|ful)", "ll"),
    ("(?<=en)c(?=[ei])", "s"),
    ("(?<=og)ue(?=s?$)", ""),
    ("(?<=og)u(?=ed|er|ing)", ""),
    ("(?<=dg)e(?=ment)", ""),
    ("e(?=abl)", ""),
    ("(?<=gram)me(?=s?$)", ""),
)
_MOST_CHANGES = 3  # as in anaesthetise, or manoeuvre's two


@dataclass(frozen=True)
class Irregulars:
    """What the rules can't know."""

    stems: tuple[tuple[str, str], ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    false: frozenset[str] = frozenset()


def read_irregulars(path: Path) -> Irregulars:
    """From lines that give a kind and then its entries."""
    found: dict[str, list[str]] = {"stems": [], "pairs": [], "false": []}
    for kind, *entries in map(str.split, rows_of(path.read_text(encoding="utf-8"))):
        if kind not in found:
            raise BuildError(f"{path.name}: {kind!r} is not one of {', '.join(found)}.")
        found[kind] += entries
    stems, pairs = (
        tuple(entry.partition("/")[::2] for entry in found[kind]) for kind in ("stems", "pairs")
    )
    return Irregulars(stems, pairs, frozenset(found["false"]))


def twins(british: Set[str], american: Set[str], irregulars: Irregulars) -> dict[str, str]:
    """Each British spelling's American one: the nearest that the rules reach."""
    rules = [(re.compile(old), new) for old, new in (*irregulars.stems, *_RULES)]

    def changed(word: str) -> Iterator[str]:
        for pattern, new in rules:
            for match in pattern.finditer(word):
                yield word[: match.start()] + new + word[match.end() :]

    found = {}
    for word in british - irregulars.false:
        reached = [word]
        for _ in range(_MOST_CHANGES):
            reached = [each for last in reached for each in changed(last) if each != word]
            if twin := next((each for each in reached if each in american), None):
                found[word] = twin
                break
    return found | dict(irregulars.pairs)
