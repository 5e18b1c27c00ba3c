"""Wiktionary's names and codes for languages, and what a card calls each."""

from itertools import takewhile

from wordgames.core.origins import known_language

LONGEST_NAME = 30
_NOT_SHOWN = ("English", "Middle English", "Early Modern English", "Translingual", "Proto-", "Pre-")
_CODES = """
    af Afrikaans, ang Old English, ar Arabic, cel-gau Gaulish, cel-pro Proto-Celtic, cmn Chinese,
    cs Czech, cy Welsh, da Danish, de German, dum Dutch, el Greek, es Spanish, fa Persian,
    fi Finnish, fr French, frk Frankish, frm French, fro French, ga Irish, gd Scottish Gaelic,
    gem-pro Proto-Germanic, gmh German, gml Low German, gmw-pro Proto-West Germanic, goh German,
    grc Greek, haw Hawaiian, hbo Hebrew, he Hebrew, hi Hindi, hu Hungarian,
    ine-pro Proto-Indo-European, is Icelandic, it Italian, itc-pro Proto-Italic, ja Japanese,
    ko Korean, la Latin, mi Maori, ms Malay, nah Nahuatl, nci Nahuatl, nds Low German, nl Dutch,
    no Norwegian, non Norse, oc Occitan, osp Spanish, ota Turkish, pl Polish, pro Occitan,
    pt Portuguese, qu Quechua, ru Russian, sa Sanskrit, sco Scots, sga Irish, sv Swedish,
    sw Swahili, ta Tamil, tl Tagalog, tr Turkish, ur Urdu, xno French, yi Yiddish, yue Chinese,
    zh Chinese, zu Zulu
"""
_BY_CODE = dict(pair.strip().split(" ", 1) for pair in _CODES.split(","))


def language_coded(code: str) -> str | None:
    """The language of a common code. That of a variety starts with its language's: la-med."""
    name = _BY_CODE.get(code) or (not code.endswith("-pro") and _BY_CODE.get(code.split("-")[0]))
    return known_language(name) if name else None


def language_named(text: str) -> str | None:
    """The language that a text starts with, if a card shows it. A rare one keeps its own name."""
    words = list(takewhile(lambda word: word[0].isupper(), text.replace(",", " ,").split()[:5]))
    name = " ".join(words)
    for length in range(len(words), 0, -1):  # The term after it may have a capital too.
        if known := known_language(" ".join(words[:length])):
            return known
    return name if 0 < len(name) <= LONGEST_NAME and not name.startswith(_NOT_SHOWN) else None
