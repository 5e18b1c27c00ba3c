"""Cutting a chosen chain back to the part that the sources give good reason to believe."""

from collections.abc import Sequence
from itertools import pairwise

from derive.origins.webster import NAMED, Homograph
from wordgames.core.origins import IMITATIVE

SHORT = 5  # A word up to this long often has a namesake that a source doesn't mention.

_GERMANIC = {"Proto-West Germanic", "Proto-Germanic"}
# The well-trodden routes. Any other step is more often a rival guess, a cousin or a suffix.
_AMERICAN = {"Nahuatl", "Quechua", "Aymara", "Taino", "Arawak", "Carib", "Tupi", "Guarani", "Maya"}
_ALGONQUIAN = {"Abenaki", "Cree", "Lenape", "Massachusett", "Mi'kmaq", "Narragansett", "Ojibwe"}
_ALGONQUIAN |= {"Powhatan"}
_ASIAN = {"Malay", "Malayalam", "Tamil"}
_ROUTES = {
    "French": {"Latin", "Greek", "Italian", "Spanish", "Portuguese", "Frankish", "Gaulish"}
    | {"Arabic", "Ottoman Turkish", "Norse", "Dutch", "Occitan", "Catalan", "Hungarian", "Persian"}
    | _AMERICAN
    | _ALGONQUIAN
    | _ASIAN,
    "Latin": {"Greek", "Proto-Italic", "Gaulish", "Frankish", "Arabic", "Hebrew"},
    "Greek": {"Hebrew", "Aramaic", "Egyptian"},
    "Hebrew": {"Akkadian", "Aramaic", "Egyptian"},
    "Italian": {"Latin", "Greek", "Lombardic", "Arabic", "Ottoman Turkish"},
    "Spanish": {"Latin", "Arabic", "Basque", "Catalan", *_AMERICAN},
    "Portuguese": {"Latin", "Arabic", "Tupi", "Kimbundu", *_ASIAN},
    **dict.fromkeys(("Occitan", "Catalan"), frozenset({"Latin"})),
    **dict.fromkeys(sorted(_ALGONQUIAN), frozenset({"Algonquian"})),
    "Old English": {"Latin", *_GERMANIC},
    "Proto-West Germanic": {"Latin", "Proto-Germanic"},
    "Norse": {"Proto-Germanic"},
    "German": {"Greek", "Latin", *_GERMANIC},
    **dict.fromkeys(("Dutch", "Low German", "Frankish"), _GERMANIC),
    **dict.fromkeys(("Gaulish", "Irish"), frozenset({"Proto-Celtic"})),
    "Scottish Gaelic": {"Irish", "Proto-Celtic"},
    "Scots": {"Old English", "Scottish Gaelic"},
    **dict.fromkeys(("Swedish", "Danish", "Norwegian", "Icelandic"), frozenset({"Norse"})),
    **dict.fromkeys(("Russian", "Polish", "Czech"), frozenset({"Slavic"})),
    **dict.fromkeys(("Bengali", "Marathi", "Punjabi", "Pali", "Prakrit"), frozenset({"Sanskrit"})),
    "Swahili": {"Arabic"},
    "Malay": {"Javanese"},
    "Afrikaans": {"Dutch", "Khoekhoe"},
    "Yiddish": {"German", "Hebrew", "Polish", "Russian"},
    **dict.fromkeys(("Hindi", "Urdu"), frozenset({"Sanskrit", "Prakrit", "Persian", "Arabic"})),
    "Ottoman Turkish": {"Arabic", "Persian"},
    "Arabic": {"Persian", "Greek", "Aramaic"},
    "Persian": {"Arabic", "Sanskrit"},
    "Japanese": {"Chinese"},
}
# Steps so usual that they need no second witness.
_HIGHWAYS = {(child, "Latin") for child in ("French", "Italian", "Spanish", "Portuguese")}
_HIGHWAYS |= {("Latin", "Greek"), ("Hindi", "Sanskrit"), ("Spanish", "Arabic")}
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
    if language == "Latin" or language not in NAMED:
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
    if child.startswith("Proto-") or parent not in NAMED or (child, parent) in _HIGHWAYS:
        return True
    # Where Webster traces the word this far, his silence on the next step counts against it.
    traced = [entry for entry in entries if child in entry.languages]
    return not traced or any(parent in entry.mentioned for entry in traced)
