"""Shapes and lettering in the site's look, on Pillow."""

import math
from io import BytesIO
from pathlib import Path

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont, ImageOps

from wordgames.core.phrases import CannotPrint
from wordgames.web import lettering

WIDTH, HEIGHT = 1200, 630
SCALE = 2  # Pillow's shapes have jagged edges, so they are drawn large and then reduced.
FREDOKA = Path(settings.STATICFILES_DIRS[0]) / "vendor" / "fredoka-latin-wght-normal.woff2"
DEJAVU = Path(lettering.__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"
FREDOKA_BEYOND_LATIN_1 = "‘’“”–—•…"

Box = tuple[float, float, float, float]  # left, top, right, bottom
Point = tuple[float, float]


class Canvas:
    def __init__(self, top: str, paper: str) -> None:
        size = (WIDTH * SCALE, HEIGHT * SCALE)
        fade = Image.linear_gradient("L")
        strip = ImageOps.colorize(fade, top, paper)
        self._image = strip.resize(size, Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image)
        # A FreeType face isn't safe to share between threads, so each canvas has its own.
        self._faces: dict[tuple[bool, int], ImageFont.FreeTypeFont] = {}

    def slab(self, box: Box, radius: float, face: str, edge: str, depth: float) -> None:
        """Draws a tile or a panel: a face that stands on its edge."""
        left, top, right, bottom = box
        for drop, colour in ((depth, edge), (0, face)):
            corners = _scaled([(left, top + drop), (right, bottom + drop)])
            self._draw.rounded_rectangle(corners, round(radius * SCALE), colour)

    def stroke(self, points: list[Point], width: float, colour: str) -> None:
        self._draw.line(_scaled(points), colour, round(width * SCALE))
        for point in _scaled(points):
            self._draw.circle(point, width * SCALE / 2 - 0.5, colour)

    def star(self, x: float, y: float, radius: float, fill: str, outline: str) -> None:
        reaches = [(radius * (0.5 if n % 2 else 1), n * math.pi / 5) for n in range(10)]
        points = [(x + far * math.sin(turn), y - far * math.cos(turn)) for far, turn in reaches]
        self._draw.polygon(_scaled(points), fill)
        self.stroke([*points, points[0]], radius / 7, outline)

    def picture(self, png: bytes, box: Box) -> float:
        """Fits a picture into the left of the box, and returns where it ends."""
        (left, top), (right, bottom) = _scaled([box[:2], box[2:]])
        picture = Image.open(BytesIO(png))
        picture.thumbnail((right - left, bottom - top), Image.Resampling.LANCZOS)
        self._image.paste(picture, (left, (top + bottom - picture.height) // 2), picture)
        return (left + picture.width) / SCALE

    def width(self, text: str, size: float) -> float:
        return self._font(text, size).getlength(text) / SCALE

    def text(
        self, at: Point, text: str, size: float, colour: str, room: float, anchor: str = "ms"
    ) -> None:
        """Draws one line, made smaller if it is wider than `room`."""
        size *= min(1, room / max(self.width(text, size), 1))
        self._draw.text(_scaled([at])[0], text, colour, self._font(text, size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(SCALE).save(file, "PNG")
        return file.getvalue()

    def _font(self, text: str, size: float) -> ImageFont.FreeTypeFont:
        latin = all(ord(letter) < 256 or letter in FREDOKA_BEYOND_LATIN_1 for letter in text)
        key = (latin, max(int(size * SCALE), 1))
        if key not in self._faces:
            self._faces[key] = _face(*key)
        return self._faces[key]


def legible(text: str, otherwise: str) -> str:
    """Returns the text, or `otherwise` if neither font has its script, as a maker's may not."""
    text = lettering.tidy(text)
    try:
        lettering.check(text, lettering.BOLD)
    except CannotPrint:
        return otherwise
    return text


def _face(latin: bool, pixels: int) -> ImageFont.FreeTypeFont:
    if latin:
        try:
            face = ImageFont.truetype(FREDOKA, pixels)
            face.set_variation_by_axes([600])
            return face
        except OSError:
            pass  # This FreeType was built without Brotli, which WOFF2 needs.
    return ImageFont.truetype(DEJAVU, pixels)


def _scaled(points: list[Point]) -> list[tuple[int, int]]:
    return [(round(x * SCALE), round(y * SCALE)) for x, y in points]
