"""The words that WordFren takes beyond ENABLE1, which was closed in the 1990s."""

from collections.abc import Mapping, Set

from derive.errors import BuildError

HIGHEST_LEVEL = 50
HIGHEST_BRITISH_LEVEL = 70  # for a spelling whose American twin is accepted
HEADER = (
    "# Words that ENABLE1 lacks. Written by scripts/build_data.py: to change it, edit the lists",
    "# in scripts/derive/labels/ and run that script.",
)


def modern_words(
    enable: Set[str], levels: Mapping[str, int], rejected: Set[str], added: Set[str]
) -> list[str]:
    """SCOWL's familiar words that ENABLE1 lacks, less the rejected and with the added, sorted."""
    candidates = {word for word, level in levels.items() if level <= HIGHEST_LEVEL} - enable
    # A label that does nothing is most likely a typo.
    if idle := sorted(rejected - candidates):
        raise BuildError(f"rejected.txt has words that were never candidates: {', '.join(idle)}.")
    if idle := sorted(word for word in added if word in enable or word in candidates):
        raise BuildError(f"added.txt has words that a source already gives: {', '.join(idle)}.")
    return sorted((candidates - rejected).union(added))
