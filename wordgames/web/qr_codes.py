"""QR codes, drawn as SVG inside a page, or in a PDF."""

from typing import TYPE_CHECKING

import segno
from django.utils.safestring import SafeString, mark_safe

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas


def draw_qr(canvas: "Canvas", address: str, x: float, y: float, side: float) -> None:
    """Draws it in a PDF, with its quiet zone, in the square whose lower left corner is given."""
    rows = [list(row) for row in segno.make(address, error="m", micro=False).matrix_iter()]
    cell, path = side / len(rows), canvas.beginPath()
    for down, row in enumerate(rows, 1):
        for across in (at for at, is_dark in enumerate(row) if is_dark):
            path.rect(x + across * cell, y + side - down * cell, cell, cell)
    canvas.drawPath(path, stroke=0, fill=1)


def qr_code(address: str) -> SafeString:
    """Draws dark on white in every theme, since some cameras read no other. It holds no text."""
    code = segno.make(address, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
