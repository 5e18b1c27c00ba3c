"""How familiar each word is."""

from collections.abc import Collection, Mapping

from derive.errors import BuildError

TIERS = ("common", "uncommon", "rare", "epic", "legendary")
EVERYDAY_LEVEL = 10
_HIGHEST_LEVELS = {"common": 20, "uncommon": 35, "rare": 60, "epic": 70}
# What use can earn a word: a tier, its least Zipf frequency, and the highest level that it lifts.
# Above that level a count is mostly of a name, a foreign word or a typo. Only a label makes a word
# common, because common words are planted for children to find.
_EARNED = (("uncommon", 3.0, 60), ("rare", 2.3, 70), ("epic", 2.0, 80))
_SHORTEST_COUNTED = 4  # a shorter word's count is mostly of abbreviations


def tier_of(level: int | None) -> str:
    """The tier for a SCOWL level, or for a word that SCOWL lacks."""
    for tier, highest in _HIGHEST_LEVELS.items():
        if level is not None and level <= highest:
            return tier
    return "legendary"


def tiers_by_use(
    words: Collection[str],
    levels: Mapping[str, int],
    zipf: Mapping[str, float],
    names: Mapping[str, int],
) -> dict[str, str]:
    """The words that are used more than their level says, each with the tier that it earns.

    wordfreq ignores case, so a word earns nothing if it is also a name that is about as well known.
    """
    earned = {}
    for word in words:
        level = levels.get(word)
        if level is None or len(word) < _SHORTEST_COUNTED:
            continue
        if word in names and (names[word] <= _HIGHEST_LEVELS["epic"] or level > 50):
            continue
        for tier, least, highest in _EARNED:
            if zipf.get(word, 0) >= least and _HIGHEST_LEVELS[tier] < level <= highest:
                earned[word] = tier
                break
    return earned


def tier_rows(
    words: Collection[str],
    levels: Mapping[str, int],
    labelled: Mapping[str, str],
    twins: Mapping[str, str] | None = None,
) -> list[str]:
    """A row of word, tier and everyday flag for each word.

    A labelled tier overrules SCOWL. Twin spellings share the commoner of their tiers, and only the
    American one can be everyday, so that a puzzle never asks for both.
    """
    if strays := sorted(labelled.keys() - words):
        raise BuildError(f"These have a tier but are not in the dictionary: {', '.join(strays)}.")
    twins = twins or {}
    tiers = {word: labelled.get(word) or tier_of(levels.get(word)) for word in words}
    for british, american in twins.items():
        if british in labelled:
            tiers[american] = min(tiers[american], tiers[british], key=TIERS.index)
    tiers |= {british: tiers[american] for british, american in twins.items()}
    rows = []
    for word, tier in sorted(tiers.items()):
        everyday = tier == "common" and levels.get(word) == EVERYDAY_LEVEL and word not in twins
        rows.append(f"{word}\t{tier}\t{everyday:d}")
    return rows
