"""Cutting a chosen chain back to the part that the sources give good reason to believe."""

from collections.abc import Sequence
from itertools import pairwise

from derive.origins.webster import Homograph
from wordgames.core.origins import IMITATIVE

SHORT = 5  # A word up to this long often has a namesake that a source doesn't mention.

_GERMANIC = {"Proto-West Germanic", "Proto-Germanic"}
# The well-trodden routes. Any other step is more often a rival guess, a cousin or a suffix.
_ROUTES = {
    "French": {"Latin", "Greek", "Italian", "Spanish", "Portuguese", "Frankish", "Gaulish"}
    | {"Arabic", "Ottoman Turkish", "Norse", "Dutch"},
    "Latin": {"Greek", "Proto-Italic", "Gaulish", "Frankish", "Arabic", "Hebrew"},
    "Greek": {"Hebrew"},
    "Italian": {"Latin", "Arabic", "Ottoman Turkish"},
    "Spanish": {"Latin", "Arabic"},
    "Portuguese": {"Latin"},
    "Old English": {"Latin", *_GERMANIC},
    "Proto-West Germanic": {"Latin", "Proto-Germanic"},
    "Norse": {"Proto-Germanic"},
    "German": {"Greek", "Latin", *_GERMANIC},
    **dict.fromkeys(("Dutch", "Low German", "Frankish"), _GERMANIC),
    **dict.fromkeys(("Gaulish", "Irish"), frozenset({"Proto-Celtic"})),
    "Scottish Gaelic": {"Irish", "Proto-Celtic"},
    "Scots": {"Old English", "Scottish Gaelic"},
    "Swedish": {"Norse"},
    "Afrikaans": {"Dutch"},
    "Yiddish": {"German", "Hebrew"},
    "Hindi": {"Sanskrit", "Persian", "Arabic"},
    "Ottoman Turkish": {"Arabic", "Persian"},
    "Arabic": {"Persian"},
    "Persian": {"Arabic", "Sanskrit"},
    "Japanese": {"Chinese"},
}
_UNKNOWN_TO_WEBSTER = {"Frankish", "Gaulish"}
# English has a cousin in these for most of its plain words, and a look-alike passes for a parent.
_NORTHERN = {"Old English", "Norse", "Dutch", "Low German"}


def vetted(word: str, origins: Sequence[str], entries: Sequence[Homograph]) -> list[str]:
    chain = [name for name in origins if name != IMITATIVE]
    sound = [IMITATIVE] if IMITATIVE in origins else []
    if not chain or _is_guess(word, chain, entries):
        return sound
    kept = chain[:1]
    for child, parent in pairwise(chain):
        if not _is_sound_step(child, parent, entries):
            break
        if len(kept) > 1 and _is_far_fetched(parent, entries):
            break
        kept.append(parent)
    return kept + sound


def _is_guess(word: str, chain: Sequence[str], entries: Sequence[Homograph]) -> bool:
    """Whether Webster knows the word, and won't say that it comes from any of these languages."""
    if not entries or any(name in entry.languages for entry in entries for name in chain):
        return False
    mentioned = {name for entry in entries for name in entry.mentioned}
    if chain[0] not in _NORTHERN:
        return len(word) <= SHORT and bool(mentioned) and mentioned.isdisjoint(chain)
    if chain[0] in mentioned:
        return chain[0] != "Old English" and len(entries) > 1
    # A word from Old English that he leaves unexplained is mostly a plain compound: HANDFUL.
    return bool(mentioned) or chain[0] != "Old English" or len(entries) > 1


def _is_far_fetched(language: str, entries: Sequence[Homograph]) -> bool:
    """The far end of a long chain is where guesses gather, so Webster has to name it too."""
    if language.startswith("Proto-") or language in {"Latin", *_UNKNOWN_TO_WEBSTER}:
        return False
    mentioned = {name for entry in entries for name in entry.mentioned}
    return bool(mentioned) and language not in mentioned


def _is_sound_step(child: str, parent: str, entries: Sequence[Homograph]) -> bool:
    if parent == "Proto-Indo-European":
        return True
    if any((child, parent) in pairwise(entry.languages) for entry in entries):
        return True
    if parent not in _ROUTES.get(child, ()):
        return False
    if child.startswith("Proto-") or parent.startswith("Proto-") or parent in _UNKNOWN_TO_WEBSTER:
        return True
    if (child, parent) == ("French", "Latin"):
        return True
    # Where Webster traces the word this far, his silence on the next step counts against it.
    traced = [entry for entry in entries if child in entry.languages]
    return not traced or any(parent in entry.mentioned for entry in traced)
