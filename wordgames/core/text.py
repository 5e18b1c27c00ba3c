"""Decodes and normalises text, however people's editors have saved it."""

import re
import unicodedata

from wordgames.core.phrases import Complaint, Phrase

MOST_MARKS = 30  # on one letter, as Unicode's stream-safe format allows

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
_LONG_RUN = re.compile(rf"[^\w\s](?<![^\w\s].)[^\w\s]{{{MOST_MARKS},}}")  # of no letter or space
_PILE = Phrase("That has more than %(most)s accents on one letter.", most=MOST_MARKS)
_PLAIN_VOWELS = str.maketrans("áéíóúü", "aeiouu")


def decode(raw: bytes) -> str:
    """Reads UTF-8, Windows-1252, or UTF-16 or UTF-32 with a byte order mark."""
    from charset_normalizer import from_bytes  # Slow to import, and few requests need it.

    # Word lists and grids look far messier than prose, hence the threshold.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    return str(readings.best() or _NOT_TEXT)


def check_marks(text: str, refusal: type[Complaint] = Complaint) -> None:
    """Refuses a pile of combining marks, which would take quadratic time to normalise."""
    for run in () if text.isascii() else _LONG_RUN.findall(text):
        split_in_two = sum(map(run.count, "\u0f73\u0f75\u0f81"))  # Each decomposes into marks.
        if sum(map(bool, map(unicodedata.combining, run))) + split_in_two > MOST_MARKS:
            raise refusal(_PILE.template, **_PILE.values)


def normalise(text: str, refusal: type[Complaint] = Complaint) -> str:
    """The text with composed accents, plain spaces and line ends, and nothing invisible."""
    check_marks(text, refusal)
    text = _LINE_END.sub("\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def unaccented(text: str) -> str:
    """The text in lower case with no accents, as a Spanish grid spells it: ñ is a letter."""
    return unicodedata.normalize("NFC", text.lower()).translate(_PLAIN_VOWELS)
