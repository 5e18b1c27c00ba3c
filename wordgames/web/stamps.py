"""Prints the site's name and logo, whatever script the name is in."""

import unicodedata
from io import BytesIO
from urllib.parse import urlsplit

from django.conf import settings
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from wordgames.core.imprint import Imprint
from wordgames.core.phrases import CannotPrint
from wordgames.web import lettering
from wordgames.web.lettering import BOLD, PLAIN

GAP = 4  # points, between the logo and the name


def printable_name(name: str) -> str:
    """The name, without emoji that the fonts lack. If they lack its letters, the site's address."""
    kept = (one for one in name if _prints(one) or unicodedata.category(one)[0] in "LNZ")
    for text in (lettering.tidy("".join(kept)), urlsplit(settings.SITE_URL).netloc):
        if text and _prints(text):
            return text
    return ""


class Stamp:
    """The logo and the name, on one line. Make one for a PDF, so that its logo is read once."""

    def __init__(self, imprint: Imprint) -> None:
        self.name, self.colour = printable_name(imprint.name), imprint.colour
        self.logo = ImageReader(BytesIO(imprint.logo)) if imprint.logo else None

    def draw(
        self, canvas: Canvas, right: float, baseline: float, room: float, after: str = ""
    ) -> float:
        """Ends at `right`, and is made smaller if it is wider than `room`. Returns its width."""
        text, size, high = self.name + after, 8.0, 14.0
        across, down = self.logo.getSize() if self.logo else (0, 1)
        wide = min(high * across / down, 3 * high)
        size *= min(1, (room - wide - GAP) / max(lettering.width(text, size), 1))
        left = right - lettering.width(text, size)
        canvas.saveState()
        if self.logo:
            box = (left - GAP - wide, baseline - 4, wide, high)
            canvas.drawImage(self.logo, *box, mask="auto", preserveAspectRatio=True)
        if self.colour:
            canvas.setFillColor(HexColor(self.colour))
        canvas.setFont(PLAIN, size)
        canvas.drawString(left, baseline, text)
        canvas.restoreState()
        return right - left + GAP + wide


def _prints(text: str) -> bool:
    try:
        for font in (PLAIN, BOLD):
            lettering.check(text, font)
    except CannotPrint:
        return False
    return True
