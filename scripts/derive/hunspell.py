"""The words of a Hunspell dictionary: each stem, bare or with one of its affixes."""

import re
from collections import defaultdict


def spellings(stems: str, affixes: str) -> set[str]:
    """Every spelling, from the text of a .dic and its .aff, whose flags must be one character."""
    rules = defaultdict(list)
    for line in affixes.splitlines():
        match line.split():
            case ["PFX" | "SFX" as kind, flag, strip, add, condition, *_]:
                pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                strip, add = ("" if part == "0" else part for part in (strip, add.split("/")[0]))
                rules[flag].append((kind, strip, add, pattern))
    words = set()
    for line in stems.splitlines()[1:]:  # The first line is a count.
        stem, _, flags = line.strip().partition("/")
        words.add(stem)
        for kind, strip, add, pattern in (rule for flag in flags for rule in rules[flag]):
            if pattern.search(stem):
                prefix = kind == "PFX"
                words.add(
                    add + stem.removeprefix(strip) if prefix else stem.removesuffix(strip) + add
                )
    return words
