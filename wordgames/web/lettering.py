"""Loads the fonts of PDFs and pictures, and checks, measures and wraps text in them."""

import unicodedata
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from wordgames.core.phrases import CannotPrint

PLAIN, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
CAPITAL_HEIGHT = 0.73  # of the font's size


@cache
def _glyphs() -> dict[str, frozenset[int]]:
    glyphs = {}
    for name in (PLAIN, BOLD, MONO):
        font = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
        pdfmetrics.registerFont(font)
        # ReportLab's map back to Unicode has 16 bits, so the rest would be copied out wrong.
        glyphs[name] = frozenset(code for code in font.face.charToGlyph if code <= 0xFFFF)
    return glyphs


def register() -> None:
    _glyphs()


def tidy(text: str) -> str:
    """One line, without the characters that have no shape of their own."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(one for one in spaced if unicodedata.category(one) not in ("Cc", "Cf"))


def check(text: str, font: str) -> None:
    """Refuse what would come out as an empty box, or back to front."""
    for character in dict.fromkeys(text):
        backwards = unicodedata.bidirectional(character) in ("R", "AL")
        if backwards or ord(character) not in _glyphs()[font]:
            raise CannotPrint(
                "“%(character)s” (%(code)s) in “%(text)s” can’t be printed. A PDF can hold Latin, "
                "Greek and Cyrillic letters, digits and common symbols.",
                character=character,
                code=f"U+{ord(character):04X}",
                text=text[:60],
            )


def width(text: str, size: float, font: str = PLAIN) -> float:
    return float(pdfmetrics.stringWidth(text, font, size))


def wrap(text: str, room: float, size: float, font: str = PLAIN) -> list[str]:
    """Lines that fit the room. Only a word that is wider than a whole line is broken."""
    check(text, font)
    lines, left, space = [""], room, width(" ", size, font)
    for word in text.split(" "):
        needed = width(word, size, font)
        pieces = [word] if needed <= room else list(word)
        if lines[-1] and needed + space > left:
            lines.append("")
            left = room
        elif lines[-1]:
            lines[-1] += " "
            left -= space
        for piece in pieces:
            needed = width(piece, size, font)
            if lines[-1] and needed > left + 0.01:
                lines.append("")
                left = room
            lines[-1] += piece
            left -= needed
    return lines
