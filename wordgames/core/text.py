"""Text as people's editors save it."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Joiners are part of the spelling in Persian, Indian scripts and emoji, so they stay after those.
_INVISIBLE = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    "|(?<![\u0600-\u0dff\u2600-\u27bf\ufe0f\U0001f300-\U0001faff])[\u200c\u200d]"
)
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_UTF_8_LETTER = re.compile(rb"[\xc3-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_PLAIN_VOWELS = str.maketrans("áéíóúü", "aeiouu")
_STRAY_BYTES = {0xDC00 + at: bytes([at]).decode("cp1252", "replace") for at in range(128, 256)}


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark, and otherwise Windows-1252."""
    if wide := next((name for mark, name in _MARKS if raw.startswith(mark)), _unmarked(raw)):
        return raw.decode(wide, errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raw = raw.removeprefix(codecs.BOM_UTF8)
    if _UTF_8_LETTER.search(raw):  # Two files were joined, one in each encoding.
        return raw.decode(errors="surrogateescape").translate(_STRAY_BYTES)
    return raw.decode("cp1252", errors="replace")


def _unmarked(raw: bytes) -> str | None:
    """No other text has zero bytes, and in UTF-16 and UTF-32 they keep to one side."""
    start = raw[:4096].rstrip(b"\0")
    if b"\0" not in start:
        return None
    for name, high, plane in (("utf-32-le", 3, 2), ("utf-32-be", 0, 1)):
        if len(raw) % 4 == 0 and not any(raw[high:4096:4]) and max(raw[plane:4096:4]) < 3:
            return name
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(raw) % 2 or max(even, odd) < 4 * min(even, odd):
        return None
    # That side names the alphabet with a small number. In UTF-8 with a stray zero, it is text.
    side = start[::2] if even > odd else start[1::2]
    if 2 * sum(byte < 0x20 and byte not in b"\t\n\r" for byte in side) < len(side):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def normalise(text: str) -> str:
    """What the text looks like: composed accents, plain spaces and line ends, nothing invisible."""
    text = _LINE_END.sub("\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def unaccented(text: str) -> str:
    """In lower case, as a Spanish grid spells it: ñ is a letter of its own."""
    return unicodedata.normalize("NFC", text.lower()).translate(_PLAIN_VOWELS)
