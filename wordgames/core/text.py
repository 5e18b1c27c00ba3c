"""Decodes and normalises text, however people's editors have saved it."""

import re
import unicodedata

# The last two need a byte order mark. Guessing them without one reads “limón” as Chinese.
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32"]
_NOT_TEXT = "\x7f"  # a control character, which every reader refuses
# Joiners are part of the spelling in Persian, Indian scripts and emoji, so they stay after those.
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    "|(?<![\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f300-\U0001faff])[\u200c\u200d]"
)
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_PLAIN_VOWELS = str.maketrans("áéíóúü", "aeiouu")


def decode(raw: bytes) -> str:
    """Reads UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte order mark."""
    from charset_normalizer import from_bytes  # Slow to import, and few requests need it.

    # Word lists and grids look far messier than prose, hence the threshold.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    return str(readings.best() or _NOT_TEXT)


def normalise(text: str) -> str:
    """The text with composed accents, plain spaces and line ends, and nothing invisible."""
    text = _LINE_END.sub("\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def unaccented(text: str) -> str:
    """The text in lower case with no accents, as a Spanish grid spells it: ñ is a letter."""
    return unicodedata.normalize("NFC", text.lower()).translate(_PLAIN_VOWELS)
