"""Lays out and draws a word list in columns, over as many pages as it takes."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from puzzles.wordsearch.printing.pen import LEADING, MARGIN, Pen
from wordgames.web.lettering import width, wrap

GUTTER = 14
MOST_COLUMNS = 4
WORTH_PARTING = 0.75  # of the height that the list has in its own order
BLANK_HEIGHT, BLANK_LETTER = 1.7, 1.1  # ems, for handwriting
SHORT_LINE = 19  # ems: a column of sentences is no narrower


class Item(NamedTuple):
    text: str
    number: str = ""  # with none, there is a box to tick
    note: str = ""  # follows the text, and is never wrapped
    blank: int = 0  # letters to leave a line for, under the text


@dataclass(frozen=True)
class Listing:
    items: tuple[Item, ...]
    lines: tuple[list[str], ...]
    size: float
    columns: int
    column_width: float
    indent: float
    whole: bool  # no word had to be broken
    below: "Listing | None" = None  # the few items that are too wide for these columns

    def height_of(self, index: int) -> float:
        blank = BLANK_HEIGHT if self.items[index].blank else 0
        return (len(self.lines[index]) * LEADING + 0.35 + blank) * self.size

    def split(self, start: int, room: float) -> list[list[int]]:
        """The items that each column takes, from `start`, if it is this high."""
        columns: list[list[int]] = [[]]
        used = 0.0
        for index in range(start, len(self.items)):
            used += self.height_of(index)
            if used > room and columns[-1]:
                if len(columns) == self.columns:
                    break
                columns.append([])
                used = self.height_of(index)
            columns[-1].append(index)
        return columns

    def height(self) -> float:
        return self.height_from(0) + (self.below.height() if self.below else 0)

    def height_from(self, start: int) -> float:
        """The least height that holds every item from `start`, to within a line."""
        heights = [self.height_of(index) for index in range(start, len(self.items))]
        room = max(sum(heights) / self.columns, *heights) + 0.01
        while self.split(start, room)[-1][-1] < len(self.items) - 1:
            room += self.size / 2
        return room


@lru_cache(maxsize=8)  # A class set has one list.
def arrange(items: tuple[Item, ...], room: float, size: float, sentences: bool) -> Listing:
    """Sets the items in columns. A few wide ones that would cost the rest theirs go underneath."""
    indent = max(size * 1.3, *(width(item.number, size) + size / 2 for item in items))
    together = _in_columns(items, room, size, sentences, indent)
    if together.columns > 2:
        return together

    def breadth(item: Item) -> float:
        return max(
            width(part, size) for part in (item.text.split(" ") if sentences else [item.text])
        )

    widest = sorted(items, key=breadth, reverse=True)
    best, least = together, WORTH_PARTING * together.height()
    for count in range(1, len(items) // 10 + 1):
        wide = tuple(item for item in items if item in widest[:count])
        rest = tuple(item for item in items if item not in wide)
        if (
            rest
            and (above := _in_columns(rest, room, size, sentences, indent)).columns > best.columns
        ):
            below = _in_columns(wide, room, size, sentences, indent)
            parted = replace(above, below=below, whole=above.whole and below.whole)
            if parted.height() < least:
                best, least = parted, parted.height()
    return best


def _in_columns(
    items: tuple[Item, ...], room: float, size: float, sentences: bool, indent: float
) -> Listing:
    notes = max(width(item.note, size) + size * 0.7 if item.note else 0 for item in items)
    longest = max(width(word, size) for item in items for word in item.text.split(" "))
    wanted = max(width(item.text, size) for item in items)
    if sentences:
        wanted = max(longest, min(wanted, SHORT_LINE * size))
    wanted = max(wanted, min(max(item.blank for item in items) * BLANK_LETTER, SHORT_LINE) * size)
    fitting = int((room + GUTTER) // (indent + wanted + notes + GUTTER))
    columns = max(1, min(fitting, MOST_COLUMNS))
    column_width = (room + GUTTER) / columns - GUTTER
    text_width = column_width - indent - notes
    lines = tuple(wrap(item.text, text_width, size) for item in items)
    return Listing(items, lines, size, columns, column_width, indent, longest <= text_width)


def draw_list(pen: Pen, listing: Listing) -> None:
    start, size = 0, listing.size
    while start < len(listing.items):
        pen.need(max(map(listing.height_of, range(start, len(listing.items)))))
        height = min(listing.height_from(start), pen.room)
        for place, column in enumerate(listing.split(start, height)):
            x, y = MARGIN + place * (listing.column_width + GUTTER), pen.y - size
            for index in column:
                _draw_item(pen, listing, index, x, y)
                y -= listing.height_of(index)
            start = column[-1] + 1
        pen.y -= height
    if listing.below:
        draw_list(pen, listing.below)


def _draw_item(pen: Pen, listing: Listing, index: int, x: float, y: float) -> None:
    item, size = listing.items[index], listing.size
    if item.number:
        pen.write(item.number, x + listing.indent - size / 2 - width(item.number, size), y, size)
    else:
        pen.canvas.setLineWidth(size / 16)
        pen.canvas.roundRect(x, y - size * 0.04, size * 0.8, size * 0.8, size * 0.15)
    for row, line in enumerate(listing.lines[index]):
        pen.write(line, x + listing.indent, y - row * size * LEADING, size)
    if item.blank:
        down = ((len(listing.lines[index]) - 1) * LEADING + BLANK_HEIGHT + 0.2) * size
        pen.rule(x + listing.indent, y - down, listing.column_width - listing.indent)
    if item.note:
        after = max(width(line, size) for line in listing.lines[index])
        pen.write(item.note, x + listing.indent + after + size * 0.7, y, size)
