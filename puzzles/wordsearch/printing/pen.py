"""The `Pen`: a cursor on a PDF, which moves down as things are drawn and on to a new page."""

from io import BytesIO

from django.utils.translation import get_language, gettext
from reportlab.pdfgen.canvas import Canvas

from puzzles.wordsearch.printing.sheet import Paper
from wordgames.core.imprint import Imprint
from wordgames.web.lettering import BOLD, PLAIN, check, width, wrap
from wordgames.web.stamps import Stamp

MARGIN = 40  # points: 14 mm, more than office printers leave blank
FOOT = 12
LEADING = 1.25
TITLE_SIZES = (24, 20, 17)


class Pen:
    def __init__(self, paper: Paper, title: str, imprint: Imprint | None = None) -> None:
        imprint = imprint or Imprint()
        self.file, self.stamp = BytesIO(), Stamp(imprint)
        self.canvas = Canvas(
            self.file,
            pagesize=paper.points,
            invariant=True,  # no date or random id, so the same sheets give the same bytes
            initialFontName=PLAIN,  # type: ignore[arg-type]  # The stubs ask for a number.
            lang=get_language(),
        )
        self.canvas.setTitle(title)
        self.canvas.setSubject(gettext("Word Search"))
        self.canvas.setAuthor(imprint.name)
        self.canvas.setCreator(imprint.name)
        self.width, self.top = paper.points[0] - 2 * MARGIN, paper.points[1] - MARGIN
        self.y, self.pages = self.top, 0
        self.title = self.label = ""

    @property
    def room(self) -> float:
        return self.y - MARGIN - FOOT

    def begin(self, title: str, label: str) -> None:
        """Start a puzzle or a key. Each of its pages has this heading, in case they are parted."""
        self.title, self.label = title, label
        self.turn(TITLE_SIZES)
        mark = f"page{self.pages}"
        self.canvas.bookmarkPage(mark)
        self.canvas.addOutlineEntry(label or title, mark)

    def turn(self, sizes: tuple[int, ...] = TITLE_SIZES[-1:]) -> None:
        if self.pages:
            self.canvas.showPage()
        self.pages += 1
        self.y = self.top
        foot = f" · {self.pages}"
        self.stamp.draw(self.canvas, MARGIN + self.width, MARGIN - 4, self.width, foot)
        label = width(self.label, 14, BOLD)
        room = self.width - (label + 18 if label else 0)
        size = next((one for one in sizes if width(self.title, one, BOLD) <= room), sizes[-1])
        self.write(self.label, MARGIN + self.width - label, self.y - size, 14, BOLD)
        self.paragraph(self.title, size, BOLD, room)
        self.y -= 8

    def need(self, height: float) -> None:
        if height > self.room:
            self.turn()

    def write(self, text: str, x: float, y: float, size: float, font: str = PLAIN) -> None:
        check(text, font)
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, y, text)

    def paragraph(self, text: str, size: float, font: str = PLAIN, room: float = 0) -> None:
        for line in wrap(text, room or self.width, size, font):
            self.need(size * LEADING)
            self.write(line, MARGIN, self.y - size, size, font)
            self.y -= size * LEADING

    def rule(self, x: float, y: float, length: float) -> None:
        self.canvas.setLineWidth(0.8)
        self.canvas.line(x, y, x + length, y)
