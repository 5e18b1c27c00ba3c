"""The etymologies of Webster's 1913 dictionary, from the public-domain entries of GCIDE."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field

TEXT = "usr/share/dictd/gcide.dict.dz"

_LANGUAGES = {
    **dict.fromkeys(("L", "LL", "NL", "Lat"), "Latin"),
    **dict.fromkeys(("F", "OF"), "French"),
    **dict.fromkeys(("Gr", "NGr"), "Greek"),
    **dict.fromkeys(("G", "OHG", "MHG"), "German"),
    **dict.fromkeys(("D", "OD"), "Dutch"),
    "AS": "Old English",
    "Icel": "Norse",
    "It": "Italian",
    "Sp": "Spanish",
    "Ar": "Arabic",
    "Pg": "Portuguese",
    "LG": "Low German",
    "OS": "Low German",
    "Sw": "Swedish",
    "Heb": "Hebrew",
    "Hind": "Hindi",
    "Per": "Persian",
    "Pers": "Persian",
    "Skr": "Sanskrit",
    "Russ": "Russian",
    "Turk": "Ottoman Turkish",
    "Ir": "Irish",
    "Gael": "Scottish Gaelic",
    "Scot": "Scots",
    "Jap": "Japanese",
    "Chin": "Chinese",
    **dict.fromkeys(("Dan", "Goth", "W", "Pr", "Norw", "OFries", "Armor", "Lith"), "other"),
}
NAMED = frozenset(_LANGUAGES.values())  # About any other language his silence means nothing.
# Webster sets ancestors and cousins side by side. Without a "fr." only these steps are descent.
_USUAL_PARENTS = {
    "French": {"Latin", "Greek"},
    "Old English": {"Latin"},
    "Latin": {"Greek", "Arabic"},
    "Greek": {"Hebrew"},
    "Italian": {"Latin"},
    "Spanish": {"Latin", "Arabic"},
    "Portuguese": {"Latin"},
    "Ottoman Turkish": {"Arabic", "Persian"},
    "Hindi": {"Sanskrit", "Persian", "Arabic"},
}
# A list that starts with one of these and goes on to another is a list of cousins.
_NORTHERN = {"German", "Dutch", "Low German", "Swedish", "Norse", "Irish", "Scottish Gaelic"}
_NORTHERN |= {"Scots", "other"}

_ENTRY = re.compile(r"\n(?=\S[^\n\\]* \\)")
_SOURCE = re.compile(r"\[[^\[\]]*(?:Webster|WordNet|PJC|Century)[^\[\]]*\]")
_PUBLIC_DOMAIN = ("[1913 Webster]", "[Webster 1913 Suppl.]")
_ACCENT = re.compile(r"\[(?:[^\w\s\[\]]\w{1,2}|\w{1,2}[^\w\s\[\].]|[a-z]{2,6})\]")
_HEAD = re.compile(
    r"""[^\\]*\\[^\\]*\\ (?: [^\[\\]{0,60}? \\[^\\]*\\ )*   # spellings
    (?P<grammar> (?: \([^()]*\) | \{[^{}]*\} | \b(?:[a-z]{1,6}|[A-Z])\. | [\s,;&] | \bor\b )* )
    (?: \[ (?:imp|p\.\ p|Compar|superl|pl\.) [^\]]* \] \s* )?
    (?: \[ (?P<etymology> [^\]]* ) \] )?""",
    re.VERBOSE,
)
_NO_ETYMOLOGY = re.compile(r"1913|Webster|Obs|R\.$|Colloq|Written|Scot\.$|Prov\. Eng|Slang")
_DOUBT = re.compile(
    r"(?i:\b(?:cf|akin|see|perh|perhaps|prob|probably|possibly|compare|related|same|allied|sense"
    r"|uncertain|unknown|confus\w+|influenc\w+|imitation|supposed|apparently|but|as if|like"
    r"|whence|called|named|name|equiv|translat\w+|trans|after|either)\b)"
    r"|\bE\.|\bProv\.|\. [A-Z][a-z]+ "
)
_MENTION = re.compile(rf"(\b(?i:fr\.|from) (?:the )?)?\b({'|'.join(_LANGUAGES)})\.")
_IMITATIVE = re.compile(r"[Ii]mitative|onomatop")
_NOT_ITS_OWN_SOUND = re.compile(r"\bfr\.|(?i:perh|partly)")
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "adv": "adverb"}


@dataclass
class Homograph:
    """An entry with an etymology, and the entries after it that have none of their own."""

    languages: list[str]
    imitative: bool
    text: str = ""
    parts_of_speech: set[str] = field(default_factory=set)
    mentioned: set[str] = field(default_factory=set)  # ancestors, cousins and guesses alike


def homographs(text: str, words: Container[str]) -> dict[str, list[Homograph]]:
    found: defaultdict[str, list[Homograph]] = defaultdict(list)
    for entry in _ENTRY.split(text):
        word = entry.partition(" \\")[0].lower()
        source = word in words and _SOURCE.search(entry)
        if not source or "Webster" not in source[0]:
            continue
        flat = _ACCENT.sub("e", " ".join(entry.split()))
        if not (head := _HEAD.match(flat)):
            continue
        etymology = head["etymology"] or ""
        if _NO_ETYMOLOGY.match(etymology):
            etymology = ""
        points_back = f"{{{word}}}" in etymology.lower() and not ancestors(etymology)
        if not found[word] or (etymology and not points_back):
            # An entry that GCIDE has revised is not ours to take, but shows that a namesake exists.
            taken = etymology if source[0] in _PUBLIC_DOMAIN else ""
            found[word].append(Homograph(ancestors(taken), is_imitative(taken)))
        homograph = found[word][-1]
        homograph.text += f" {flat[head.end() :]} {etymology}"
        if source[0] in _PUBLIC_DOMAIN:
            # From the whole entry, since an odd heading can hide the etymology from _HEAD.
            homograph.mentioned.update(_LANGUAGES[short] for _, short in _MENTION.findall(flat))
        marks = re.findall(r"\b(n|v|a|adv)\.", head["grammar"])
        homograph.parts_of_speech.update(_PARTS_OF_SPEECH[mark] for mark in marks)
    return dict(found)


def ancestors(etymology: str) -> list[str]:
    """The languages named before the first doubt or cousin, nearest first."""
    chain: list[str] = []
    for derived, abbreviation in _MENTION.findall(_DOUBT.split(etymology)[0]):
        language = _LANGUAGES[abbreviation]
        if language in chain:
            continue
        if not chain or derived or language in _USUAL_PARENTS.get(chain[-1], ()):
            chain.append(language)
        elif chain[-1] in _NORTHERN:
            chain.pop()
            break
    return [language for language in chain if language != "other"]


def is_imitative(etymology: str) -> bool:
    """Said of the word itself, and with no more doubt than "probably"."""
    said = _IMITATIVE.search(etymology)
    return bool(said and not _NOT_ITS_OWN_SOUND.search(etymology, 0, said.start()))
