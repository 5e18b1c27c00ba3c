"""Reading the model-labelled lists in labels/, which correct the packages."""

import re
from pathlib import Path

from derive.errors import BuildError
from derive.formats import rows_of
from derive.inflecting import FORMS
from derive.tiers import TIERS

LABELS = Path(__file__).parent / "labels"


def read_words(path: Path) -> set[str]:
    """A list with one word a line."""
    return {_checked(row, path) for row in rows_of(path.read_text(encoding="utf-8"))}


def read_reasons(path: Path) -> dict[str, str]:
    """Each word's reason, from lines that give a reason, a colon and then its words."""
    reasons: dict[str, str] = {}
    for row in rows_of(path.read_text(encoding="utf-8")):
        reason, _, words = row.rpartition(":")
        if not reason:
            raise BuildError(f"{path.name}: {row!r} has no reason.")
        reasons |= {_checked(word, path): reason for word in words.split()}
    return reasons


def read_tiers(path: Path) -> dict[str, str]:
    """Each word's tier, from lines that give a tier and then its words.

    After `nouns:`, `verbs:` or `adjectives:`, a line's words bring their regular inflections.
    """
    tiers = {}
    for row in rows_of(path.read_text(encoding="utf-8")):
        tier, *words = row.split()
        if tier not in TIERS:
            raise BuildError(f"{path.name}: {tier!r} is not one of {', '.join(TIERS)}.")
        if words and (forms := FORMS.get(words[0])):
            words = [word for lemma in words[1:] for word in (lemma, *forms(lemma))]
        for word in words:
            if word in tiers:
                raise BuildError(f"{path.name}: {word!r} is listed twice.")
            tiers[_checked(word, path)] = tier
    return tiers


def _checked(word: str, path: Path) -> str:
    if not re.fullmatch("[a-z]+", word):
        raise BuildError(f"{path.name}: {word!r} is not one word of a to z.")
    return word
