"""How familiar each word is."""

from collections.abc import Collection, Mapping

from derive.errors import BuildError

TIERS = ("common", "uncommon", "rare", "epic", "legendary")
EVERYDAY_LEVEL = 10
_HIGHEST_LEVELS = {"common": 20, "uncommon": 35, "rare": 60, "epic": 70}


def tier_of(level: int | None) -> str:
    """The tier for a SCOWL level, or for a word that SCOWL lacks."""
    for tier, highest in _HIGHEST_LEVELS.items():
        if level is not None and level <= highest:
            return tier
    return "legendary"


def tier_rows(
    words: Collection[str], levels: Mapping[str, int], labelled: Mapping[str, str]
) -> list[str]:
    """A row of word, tier and everyday flag for each word. A labelled tier overrules SCOWL."""
    if strays := sorted(labelled.keys() - words):
        raise BuildError(f"These have a tier but are not in the dictionary: {', '.join(strays)}.")
    rows = []
    for word in sorted(words):
        tier = labelled.get(word) or tier_of(levels.get(word))
        everyday = tier == "common" and levels.get(word) == EVERYDAY_LEVEL
        rows.append(f"{word}\t{tier}\t{everyday:d}")
    return rows
