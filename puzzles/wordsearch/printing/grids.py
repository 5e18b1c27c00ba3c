"""Drawing a grid: its letters, its outline, and a key's rings."""

from collections.abc import Sequence
from math import atan2, degrees, hypot

from puzzles.grid import DOWN, LEFT, RIGHT, UP, Cell
from puzzles.wordsearch.engine.puzzle import OUTSIDE, Puzzle
from puzzles.wordsearch.printing.pen import MARGIN, Pen
from wordgames.web.lettering import CAPITAL_HEIGHT, MONO, check, width

LETTER = 0.8  # of a cell
LETTER_IN_RING = 0.62
RULER = 14  # points for a key's row and column numbers
GAP = 14


def draw_grid(pen: Pen, rows: Sequence[str], cell: float) -> None:
    left = MARGIN + (pen.width - cell * len(rows[0])) / 2
    _outline(pen, rows, left, cell)
    # Small grids have room to spare, and read better with some air.
    _letters(pen, rows, left, cell, min(cell * LETTER, cell * 0.45 + 8))
    pen.y -= cell * len(rows) + GAP


def draw_answers(pen: Pen, puzzle: Puzzle, message: Sequence[Cell], cell: float) -> None:
    """Draws the grid with every word ringed in black, since a copier may lose any grey."""
    left = MARGIN + RULER + (pen.width - RULER - cell * puzzle.size) / 2
    pen.y -= RULER
    size = min(8, cell * 0.58)
    for index in range(puzzle.size):
        text, middle = str(index + 1), (index + 0.5) * cell
        pen.write(text, left + middle - width(text, size) / 2, pen.y + 4, size)
        pen.write(text, left - 4 - width(text, size), pen.y - middle - size * 0.36, size)
    # Every shading goes first, so that none covers another word's ring.
    for shaded in (True, False):
        for _, cells in puzzle.words:
            if cells:
                _ring(pen, cells[0], cells[-1], left, cell, shaded)
    for row, column in message:
        pen.rule(left + (column + 0.25) * cell, pen.y - (row + 0.86) * cell, cell / 2)
    _outline(pen, puzzle.rows, left, cell)
    _letters(pen, puzzle.rows, left, cell, cell * LETTER_IN_RING)
    pen.y -= cell * puzzle.size + GAP


def _letters(pen: Pen, rows: Sequence[str], left: float, cell: float, size: float) -> None:
    """Draws each row as one spaced-out string in a fixed-width font: quick, and copies as a row."""
    advance = width("M", size, MONO)
    text = pen.canvas.beginText(
        left + (cell - advance) / 2, pen.y - (cell + size * CAPITAL_HEIGHT) / 2
    )
    text.setFont(MONO, size, leading=cell)
    text.setCharSpace(cell - advance)
    for row in rows:
        check(row, MONO)
        text.textLine(row)
    text.setCharSpace(0)
    pen.canvas.drawText(text)


def _outline(pen: Pen, rows: Sequence[str], left: float, cell: float) -> None:
    pen.canvas.setLineWidth(1.2)
    if not any(OUTSIDE in row for row in rows):
        across, down = cell * len(rows[0]), cell * len(rows)
        pen.canvas.roundRect(left, pen.y - down, across, down, cell / 4)
        return
    inside = {
        (row, column)
        for row, line in enumerate(rows)
        for column, letter in enumerate(line)
        if letter != OUTSIDE
    }
    edges = []
    for row, column in sorted(inside):
        for down, across in (RIGHT, DOWN, LEFT, UP):
            if (row + down, column + across) not in inside:
                x = left + (column + 0.5 + across / 2) * cell
                y = pen.y - (row + 0.5 + down / 2) * cell
                wide, high = down * cell / 2, across * cell / 2
                edges.append((x - wide, y - high, x + wide, y + high))
    pen.canvas.setLineCap(1)
    pen.canvas.lines(edges)


def _ring(pen: Pen, start: Cell, end: Cell, left: float, cell: float, shaded: bool) -> None:
    down, across = end[0] - start[0], end[1] - start[1]
    # Diagonals lie closer together than rows do, so their rings are slimmer.
    radius = cell * (0.37 if down and across else 0.41)
    length = hypot(down, across) * cell + 2 * radius
    canvas = pen.canvas
    canvas.saveState()
    canvas.translate(left + (start[1] + 0.5) * cell, pen.y - (start[0] + 0.5) * cell)
    canvas.rotate(-degrees(atan2(down, across)))
    canvas.setFillGray(0.9)
    canvas.setLineWidth(max(0.6, cell / 26))
    canvas.roundRect(-radius, -radius, length, 2 * radius, radius, int(not shaded), int(shaded))
    canvas.restoreState()
