"""Lays out a PDF's puzzles and answer keys: what goes on a page, and how large."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from threading import Lock

from django.utils.translation import gettext

from puzzles import grid
from puzzles.letters import grid_letters
from puzzles.wordsearch.engine.alphabet import letter_counts
from puzzles.wordsearch.engine.recipe import message_cells
from puzzles.wordsearch.printing import blanks, grids
from puzzles.wordsearch.printing.pen import LEADING, MARGIN, Pen
from puzzles.wordsearch.printing.sheet import Online, Options, Sheet
from puzzles.wordsearch.printing.word_columns import Item, Listing, arrange, draw_list
from wordgames.core.phrases import CannotPrint
from wordgames.web import lettering
from wordgames.web.lettering import BOLD, MONO, check, tidy, width, wrap
from wordgames.web.qr_codes import draw_qr

QR_SIDE = 72  # points, with its quiet border
LARGEST_IN_LARGE_PRINT = 25  # cells across one page, at 16 points a letter


@dataclass(frozen=True)
class Scale:
    """The sizes of text and cells on one kind of page, in points."""

    text: int
    lists: tuple[int, ...]  # to try, in order
    widest_cell: int
    fair_cell: int  # the grid shrinks this far to keep the list on its page


NORMAL = Scale(text=11, lists=(13, 12, 11, 10), widest_cell=38, fair_cell=20)
LARGE = Scale(text=16, lists=(20, 18), widest_cell=60, fair_cell=32)
KEY = Scale(text=9, lists=(11, 10, 9, 8, 7), widest_cell=34, fair_cell=16)
# ReportLab's fonts are shared by a process, and are read from one position as they are embedded.
_ONE_AT_A_TIME = Lock()


def document(sheets: Sequence[Sheet], options: Options) -> bytes:
    if not sheets:
        raise CannotPrint("There is no puzzle to print.")
    with _ONE_AT_A_TIME:
        lettering.register()
        pen = Pen(options.paper, _title(sheets[0]), options.imprint)
        for sheet in sheets:
            _puzzle(pen, sheet, options)
        for sheet in sheets if options.key else ():
            _key(pen, sheet, LARGE if options.large else KEY, options.lower_case)
        pen.canvas.save()
        return pen.file.getvalue()


def _puzzle(pen: Pen, sheet: Sheet, options: Options) -> None:
    scale, puzzle = LARGE if options.large else NORMAL, sheet.puzzle
    for word, _ in puzzle.words:  # First, so that a refusal names the word and not a row.
        check(tidy(word).upper(), MONO)
    pen.begin(_title(sheet), _number(sheet))
    if options.name_line:
        _name_line(pen, scale.text)
    if options.online:
        _with_code(pen, _instructions(sheet, options.word_list), options.online, scale.text)
    else:
        pen.paragraph(_instructions(sheet, options.word_list), scale.text)
    pen.y -= 10
    prompt = gettext("Then read the unused letters, from the top left, for a hidden message:")
    lines = blanks.blank_lines(tidy(sheet.message), pen.width, scale.text)
    message = _height(pen, prompt, scale) + len(lines) * blanks.HIGH * scale.text if lines else 0
    items, rows = _questions(sheet, options), _cased(puzzle.rows, options.lower_case)
    if items:
        cell, listing = _fit(pen, puzzle.size, items, scale, message, sentences=bool(sheet.clues))
    else:
        room = min(pen.width, max(pen.room - message, pen.room / 2) - grids.GAP - 1)
        cell = min(scale.widest_cell, room / puzzle.size)
    if options.large and puzzle.size > LARGEST_IN_LARGE_PRINT:
        _quarters(pen, rows, scale)
    else:
        grids.draw_grid(pen, rows, cell)
    if items:
        pen.need(listing.height())
        draw_list(pen, listing)
    if lines:
        pen.need(message)
        pen.y -= scale.text
        pen.paragraph(prompt, scale.text)
        blanks.draw_blanks(pen, lines, scale.text)


def _with_code(pen: Pen, instructions: str, online: Online, size: int) -> None:
    """Writes the instructions and the puzzle's code, with its QR code at their right."""
    bottom, room = pen.y - QR_SIDE, pen.width - QR_SIDE - 8
    draw_qr(pen.canvas, online.link, MARGIN + pen.width - QR_SIDE, bottom, QR_SIDE)
    pen.paragraph(instructions, size, room=room)
    pen.y -= 6
    said = gettext("To play online, scan this, or type %(code)s at %(address)s")
    pen.paragraph(said % {"code": online.code, "address": online.typed_at}, size, room=room)
    pen.y = min(pen.y, bottom + 6)


def _cased(rows: Sequence[str], lower: bool) -> tuple[str, ...]:
    """Lowers letter by letter, so that each stays in its cell and none takes a final form."""
    return tuple("".join(one.lower()[0] for one in row) if lower else row for row in rows)


def _word(word: str, lower: bool) -> str:
    return tidy(word).lower() if lower else tidy(word).upper()


def _key(pen: Pen, sheet: Sheet, scale: Scale, lower: bool) -> None:
    puzzle = replace(sheet.puzzle, rows=_cased(sheet.puzzle.rows, lower))
    pen.begin(_title(sheet), " · ".join(filter(None, [gettext("Answers"), _number(sheet)])))
    pen.paragraph(gettext("After each word: its first letter’s row and column."), scale.text)
    if sheet.message:
        said = gettext("Hidden message (underlined): %(message)s") % {"message": sheet.message}
        pen.paragraph(tidy(said), scale.text, BOLD)
    pen.y -= 4
    items = tuple(
        Item(_word(word, lower), f"{number}.", _start(cells))
        for number, (word, cells) in enumerate(_in_order(sheet), 1)
    )
    cell, listing = _fit(pen, puzzle.size, items, scale, 0, ruler=grids.RULER)
    message = message_cells(sheet.puzzle, sheet.message) if sheet.message else ()
    grids.draw_answers(pen, puzzle, message, cell)
    pen.need(listing.height())
    draw_list(pen, listing)


def _fit(
    pen: Pen,
    side: int,
    items: tuple[Item, ...],
    scale: Scale,
    below: float,
    *,
    sentences: bool = False,
    ruler: float = 0,
) -> tuple[float, Listing]:
    """Chooses the cell size and the list's layout. They share a page if both stay easy to read."""
    room = pen.room - ruler - grids.GAP - 1
    alone = min(scale.widest_cell, (pen.width - ruler) / side, room / side)
    for size in scale.lists:
        listing = arrange(items, pen.width, size, sentences)
        cell = min(alone, (room - below - listing.height()) / side)
        if listing.whole and cell >= min(scale.fair_cell, alone * (1 if scale is LARGE else 0.85)):
            return cell, listing
    # On pages of its own, a list is made smaller only to keep its words whole.
    listings = (arrange(items, pen.width, size, sentences) for size in _down_from(scale.lists))
    return alone, next((one for one in listings if one.whole), listing)


def _down_from(sizes: tuple[int, ...]) -> range:
    return range(sizes[1], min(sizes[-1], 13) - 1, -1)


def _quarters(pen: Pen, rows: Sequence[str], scale: Scale) -> None:
    """Draws a grid that is too wide for large letters on four pages, to be cut out and joined."""
    half = (len(rows) + 1) // 2
    captions = (
        gettext("Top left of the grid. Join its four parts."),
        gettext("Top right of the grid."),
        gettext("Bottom left of the grid."),
        gettext("Bottom right of the grid."),
    )
    cell = min(pen.width, pen.room - _height(pen, captions[0], scale)) / half
    for caption, (top, left) in zip(captions, product((0, half), repeat=2), strict=True):
        if top or left:
            pen.turn()
        pen.paragraph(caption, scale.text, BOLD)
        pen.y -= 6
        grids.draw_grid(pen, [row[left : left + half] for row in rows[top : top + half]], cell)


def _name_line(pen: Pen, size: int) -> None:
    pen.y -= size + 8
    for label, start, end in ((gettext("Name"), 0, 0.62), (gettext("Date"), 0.66, 1)):
        x, taken = MARGIN + pen.width * start, width(label, size) + 6
        pen.write(label, x, pen.y, size)
        pen.rule(x + taken, pen.y - 2, pen.width * (end - start) - taken)
    pen.y -= 14


def _instructions(sheet: Sheet, listed: bool) -> str:
    used = {grid.arrow(cells) for _, cells in sheet.puzzle.words if cells}
    arrows = {"arrows": " ".join(arrow for arrow in grid.ARROWS.values() if arrow in used)}
    if not listed:
        said = gettext("Hidden words to find: %(count)s. Words run %(arrows)s")
        return said % {"count": len(sheet.puzzle.words), **arrows}
    if sheet.clues:
        return gettext("Work out each word, then find it. Words run %(arrows)s") % arrows
    return gettext("Find every word on the list. Words run %(arrows)s") % arrows


def _in_order(sheet: Sheet) -> list[grid.Placed]:
    """The words, sorted by clue if any, since their own order would hint at their first letters."""
    clues = sheet.clues
    return sorted(sheet.puzzle.words, key=lambda one: grid_letters(clues.get(one.word) or one.word))


def _questions(sheet: Sheet, options: Options) -> tuple[Item, ...]:
    words = sheet.puzzle.words
    # Every line is as long as the longest word needs, so that none gives its word away.
    blank = max((len(word) for word, _ in words), default=0) if options.write_in else 0
    if not options.word_list:
        return tuple(Item("", f"{at + 1}.", blank=blank) for at in range(len(words)) if blank)
    items = []
    for number, (word, _) in enumerate(_in_order(sheet), 1):
        text = _word(word, options.lower_case)
        if clue := tidy(sheet.clues.get(word, "")):
            text = f"{clue} ({letter_counts(word)})"
        items.append(Item(text, f"{number}." if sheet.clues else "", blank=blank))
    return tuple(items)


def _start(cells: Sequence[grid.Cell]) -> str:
    return f"{cells[0][0] + 1},{cells[0][1] + 1} {grid.arrow(cells)}" if cells else ""


def _height(pen: Pen, text: str, scale: Scale) -> float:
    """The height of a paragraph and the space above it."""
    return (len(wrap(text, pen.width, scale.text)) * LEADING + 1) * scale.text


def _title(sheet: Sheet) -> str:
    return tidy(sheet.title) or gettext("Word Search")


def _number(sheet: Sheet) -> str:
    return "" if sheet.number is None else gettext("No. %(number)s") % {"number": sheet.number}
