"""Draws the preview picture that a chat or a feed shows beside a shared link."""

import re
from collections.abc import Sequence
from math import ceil
from urllib.parse import urlsplit

from django.conf import settings

from accounts import games
from accounts.summaries import Summary, Tile
from wordgames.core.imprint import Imprint
from wordgames.pages.sharing.canvas import WIDTH, Box, Canvas, legible
from wordgames.pages.sharing.summaries import Shared
from wordgames.web.stamps import printable_name

# The light theme of css/base.css.
PAPER, SURFACE, LINE, INK, MUTED = "#fbf4e6", "#ffffff", "#e4d7bb", "#261f43", "#625a7c"
GOLD, GOLD_EDGE = "#ffc83d", "#c98a00"
STARS = 5
TILES = {  # the face, the edge and the lettering; any other kind has the game's accent
    "3": ("#ffd34e", "#c99d1c", INK),
    "4": ("#ffa24a", "#c97020", INK),
    "5": ("#ff7b7b", "#c74c4c", INK),
    "6": ("#cd9bff", "#9767cb", INK),
    "7": ("#7dbcff", "#4a88cb", INK),
    "hinted": (GOLD, GOLD_EDGE, INK),
    "more": (PAPER, LINE, INK),
}
MARGIN, GAP, TOP, BOTTOM = 56, 22, 124, 534
PITCH = 1.14  # from one tile to the next, in tiles


def draw(shared: Shared) -> bytes:
    summaries = shared.summaries
    alone = len(summaries) == 1
    tint = shared.brand.palette.light.soft
    canvas = Canvas(games.get(summaries[0].accent).colours[2] if alone else tint, PAPER)
    _frame(canvas, shared)
    step = (WIDTH - 2 * MARGIN + GAP) / len(summaries)
    for place, summary in enumerate(summaries):
        left = MARGIN + place * step
        right = left + step - GAP
        accent = games.get(summary.accent).colours[0]
        canvas.slab((left, TOP, right, BOTTOM), 34, SURFACE, accent, 9)
        (_wide if alone else _narrow)(canvas, summary, (left + right) / 2, right - left - 44)
    return canvas.png()


def _frame(canvas: Canvas, shared: Shared) -> None:
    imprint = shared.brand.imprint()
    name, left, right = printable_name(imprint.name), _logo(canvas, imprint) + 18, WIDTH - MARGIN
    room = min(canvas.width(name, 46), 560)
    canvas.text((left, 81), name, 46, imprint.colour or INK, room, "ls")
    byline = " · ".join(filter(None, [shared.name, shared.day]))
    canvas.text((right, 78), byline, 34, INK, min(700, right - left - room - 32), "rs")
    canvas.text((MARGIN + 4, 598), shared.invitation, 36, INK, 560, "ls")
    canvas.text((right - 4, 596), urlsplit(settings.SITE_URL).netloc, 30, MUTED, 480, "rs")


def _logo(canvas: Canvas, imprint: Imprint) -> float:
    """Draws the site's logo or else the W, and returns where it ends."""
    if imprint.logo:
        return canvas.picture(imprint.logo, (MARGIN, 30, MARGIN + 180, 100))
    canvas.slab((MARGIN, 34, MARGIN + 62, 92), 16, GOLD, GOLD_EDGE, 6)
    corners = [(14, 51), (22, 76), (31, 58), (40, 76), (48, 51)]
    canvas.stroke([(MARGIN + x, y) for x, y in corners], 7.5, INK)
    return MARGIN + 62


def _wide(canvas: Canvas, summary: Summary, middle: float, room: float) -> None:
    accent = games.get(summary.accent).colours[0]
    canvas.text((middle, 186), legible(summary.title, summary.game), 42, accent, room)
    unit = f" {summary.unit}"
    unit_width = canvas.width(unit, 44)
    size = 124 * min(1, (room - unit_width - 20) / canvas.width(summary.figure, 124))
    join = middle + (canvas.width(summary.figure, size) - unit_width) / 2
    baseline = 258 + size * 0.36
    canvas.text((join, baseline), summary.figure, size, INK, room, "rs")
    canvas.text((join + 4, baseline), unit, 44, MUTED, room, "ls")
    _tiles(canvas, summary, (middle - room / 2, 334, middle + room / 2, 450), 96)
    stars_width = 5 * 42 + 12 if summary.stars else 0
    left = middle - (canvas.width(summary.detail, 36) + stars_width) / 2
    _stars(canvas, summary.stars, left, 489, 42)
    canvas.text((left + stars_width, 502), summary.detail, 36, MUTED, room, "ls")


def _narrow(canvas: Canvas, summary: Summary, middle: float, room: float) -> None:
    heading = summary.title.partition(" #")[0]
    canvas.text((middle, 182), heading, 38, games.get(summary.accent).colours[0], room)
    groups = re.findall(r"\d+\D*", summary.figure)
    if len(groups) > 4:  # A roll can score too many digits for one line of a column.
        half = len(groups) // 2
        first, second = "".join(groups[:half]), "".join(groups[half:])
        size = 36 * min(1, room / max(canvas.width(first, 36), canvas.width(second, 36)))
        canvas.text((middle, 230), first, size, INK, room)
        canvas.text((middle, 268), second, size, INK, room)
    else:
        canvas.text((middle, 266), summary.figure, 80, INK, room)
    canvas.text((middle, 300), summary.unit, 28, MUTED, room)
    bottom = 404 if summary.stars else 444
    _tiles(canvas, summary, (middle - room / 2, 320, middle + room / 2, bottom), 60)
    _stars(canvas, summary.stars, middle - 5 * 16, 430, 32)
    for row, part in enumerate(summary.detail.split(", ")):
        canvas.text((middle, 482 + 31 * row), part, 26, MUTED, room)


def _stars(canvas: Canvas, stars: int, left: float, y: float, pitch: float) -> None:
    for place in range(STARS if stars else 0):
        fill = GOLD if place < stars else SURFACE
        canvas.star(left + (place + 0.5) * pitch, y, pitch * 0.43, fill, GOLD_EDGE)


def _tiles(canvas: Canvas, summary: Summary, box: Box, largest: float) -> None:
    """Draws the tiles centred in the box, in however many rows make them biggest."""
    if not (tiles := summary.tiles):
        return
    left, top, right, bottom = box
    accent = (*games.get(summary.accent).colours[:2], SURFACE)

    def pitch_in(rows: int) -> float:
        return min((right - left) / ceil(len(tiles) / rows), (bottom - top) / rows, largest * PITCH)

    # A word reads best on one line, while its letters stay legible.
    spelt = tiles[0].kind == "letter" and pitch_in(1) >= 28
    rows = 1 if spelt else max(range(1, 7), key=pitch_in)
    pitch, across = pitch_in(rows), ceil(len(tiles) / rows)
    for row in range(rows):
        line = tiles[row * across : (row + 1) * across]
        y = (top + bottom) / 2 + (row - (rows - 1) / 2) * pitch
        for column, tile in enumerate(line):
            x = (left + right) / 2 + (column - (len(line) - 1) / 2) * pitch
            _tile(canvas, tile, TILES.get(tile.kind, accent), x, y, pitch / PITCH)


def _tile(
    canvas: Canvas, tile: Tile, colours: Sequence[str], x: float, y: float, size: float
) -> None:
    face, edge, ink = colours
    half = size / 2
    canvas.slab((x - half, y - half, x + half, y + half * 0.94), size / 4, face, edge, size / 12)
    if tile.kind == "found":
        tick = [(-0.22, 0.0), (-0.06, 0.16), (0.23, -0.17)]
        canvas.stroke([(x + dx * size, y + dy * size) for dx, dy in tick], size / 9, ink)
    else:
        canvas.text((x, y + size * 0.22), tile.text, size * 0.66, ink, size * 0.8)
