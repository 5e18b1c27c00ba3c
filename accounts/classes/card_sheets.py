"""Login cards as a PDF, eight to a page that fits both A4 and US Letter."""

from collections.abc import Sequence
from io import BytesIO

from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from reportlab.pdfgen.canvas import Canvas

from accounts.classes import cards
from wordgames.core.phrases import CannotPrint
from wordgames.web import branding, lettering
from wordgames.web.lettering import BOLD, MONO, PLAIN
from wordgames.web.qr_codes import draw_qr
from wordgames.web.stamps import Stamp

PAGE = (595.28, 792)  # the narrower width and the shorter height, in points
ACROSS, DOWN, MARGIN, PADDING, QR_SIDE = 2, 4, 36, 12, 100
WIDTH, HEIGHT = (PAGE[0] - 2 * MARGIN) / ACROSS, (PAGE[1] - 2 * MARGIN) / DOWN


def render(class_name: str, pupils: Sequence[tuple[str, str]]) -> bytes:
    """Draws a card for each name and code."""
    lettering.register()
    file = BytesIO()
    canvas = Canvas(file, pagesize=PAGE, invariant=True, lang=get_language())
    imprint = branding.current().imprint()
    stamp = Stamp(imprint)
    canvas.setTitle(_("Login cards"))
    canvas.setAuthor(imprint.name)
    for number, (name, code) in enumerate(pupils):
        down, across = divmod(number % (ACROSS * DOWN), ACROSS)
        if number and not (down or across):
            canvas.showPage()
        canvas.saveState()
        canvas.translate(MARGIN + across * WIDTH, PAGE[1] - MARGIN - (down + 1) * HEIGHT)
        _card(canvas, stamp, class_name, name, code)
        canvas.restoreState()
    canvas.save()
    return file.getvalue()


def can_print(name: str) -> bool:
    try:
        lettering.check(lettering.tidy(name), BOLD)
    except CannotPrint:
        return False
    return True


def _card(canvas: Canvas, stamp: Stamp, class_name: str, name: str, code: str) -> None:
    canvas.setDash(3, 3)
    canvas.setLineWidth(0.5)
    canvas.rect(0, 0, WIDTH, HEIGHT)
    room = WIDTH - 2 * PADDING
    _write(canvas, name if can_print(name) else "_" * 24, PADDING, HEIGHT - 28, 17, BOLD, room)
    room -= stamp.draw(canvas, WIDTH - PADDING, HEIGHT - 42, 0.72 * room) + 6
    _write(canvas, class_name * can_print(class_name), PADDING, HEIGHT - 42, 9, PLAIN, room)
    draw_qr(canvas, cards.link_for(code), 4, 34, QR_SIDE)
    left, room = QR_SIDE + 10, WIDTH - QR_SIDE - 10 - PADDING
    address = settings.SITE_URL.partition("://")[2] + reverse("pupil").rstrip("/")
    _write(canvas, _("Scan this, or go to"), left, 104, 10, PLAIN, room)
    _write(canvas, address, left, 88, 10, BOLD, room)
    _write(canvas, _("and type your code."), left, 72, 10, PLAIN, room)
    _write(canvas, _("Keep this card to yourself."), left, 50, 8, PLAIN, room)
    _write(canvas, cards.spoken(code), PADDING, 14, 22, MONO, WIDTH - 2 * PADDING)


def _write(
    canvas: Canvas, text: str, x: float, y: float, size: float, font: str, room: float
) -> None:
    """Writes one line, smaller if it must be."""
    text = lettering.tidy(text)
    canvas.setFont(font, min(size, size * room / max(lettering.width(text, size, font), 1)))
    canvas.drawString(x, y, text)
