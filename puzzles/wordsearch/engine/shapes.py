"""The outlines that a made puzzle can take."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache, partial
from itertools import pairwise

from puzzles.wordsearch.engine.puzzle import MIN_SIZE


class Shape(StrEnum):
    SQUARE = "square"
    CIRCLE = "circle"
    HEART = "heart"
    DIAMOND = "diamond"
    STAR = "star"
    TRIANGLE = "triangle"
    HEXAGON = "hexagon"

    @property
    def smallest(self) -> int:
        """In a grid under this size, nobody would know the shape."""
        return _SMALLEST.get(self, 7)


_SMALLEST = {Shape.SQUARE: MIN_SIZE, Shape.TRIANGLE: 9, Shape.HEXAGON: 10, Shape.STAR: 11}


@lru_cache(maxsize=128)
def outline(shape: Shape, size: int) -> tuple[bool, ...]:
    """Whether each cell is in the shape, row after row."""
    # Cells' centres run from -1 to 1. Shapes are symmetrical, so `x` is a distance from the middle.
    steps = [(2 * step + 1 - size) / (size - 1) for step in range(size)]
    covers, cell = _COVERS[shape], 2 / (size - 1)
    # Half a cell of slack keeps the tips, which would otherwise fall between two centres.
    return tuple(covers(max(0, abs(x) - cell * 0.51), y, cell) for y in steps for x in steps)


def _circle(x: float, y: float, cell: float) -> bool:
    x, radius = x + cell * 0.51, 1 + cell * 0.4
    return x * x + y * y <= radius * radius


def _heart(x: float, y: float, cell: float) -> bool:
    if y > 0:
        return x <= (1 - y) * 0.9 + 1e-9
    across, down = x + cell * 0.51 - 0.52, y + 0.42
    lobe = 0.5 + cell * 0.45
    cleft = x == 0 and y < -0.7
    return not cleft and (
        across * across + down * down * 0.76 <= lobe * lobe or (down > 0 and x < 0.9)
    )


def _polygon(corners: Sequence[tuple[float, float]], x: float, y: float, cell: float) -> bool:
    """`corners` go down the right half, from the middle line and back to it."""
    y *= 0.999
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(corners)
        if (y1 > y) != (y2 > y)
    ]
    # A row that meets the outline twice has a gap in the middle, as between a star's legs.
    gap = min(crossings) - cell if len(crossings) > 1 else -1
    return gap < x <= max(crossings)


# No trigonometry: its last digit differs between machines, and a cell could go with it.
_STAR = ((0, -1), (0.27, -0.34), (1, -0.3), (0.45, 0.24), (0.64, 1), (0, 0.58))
_COVERS: dict[Shape, Callable[[float, float, float], bool]] = {
    Shape.SQUARE: lambda x, y, cell: True,
    Shape.CIRCLE: _circle,
    Shape.HEART: _heart,
    Shape.DIAMOND: partial(_polygon, ((0, -1), (1, 0), (0, 1))),
    Shape.STAR: partial(_polygon, _STAR),
    Shape.TRIANGLE: partial(_polygon, ((0, -1), (0.98, 1), (0, 1))),
    Shape.HEXAGON: partial(_polygon, ((0, -1), (0.48, -1), (0.98, 0), (0.48, 1), (0, 1))),
}
