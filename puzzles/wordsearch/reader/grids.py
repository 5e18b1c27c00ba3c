"""Reads a grid from pasted text or a file, with whatever stands above and below it."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from math import gcd

from puzzles.wordsearch.engine.puzzle import MAX_SIZE, OUTSIDE
from puzzles.wordsearch.engine.word_finder import Finder
from puzzles.wordsearch.reader import grid_layouts
from puzzles.wordsearch.reader.grid_rows import HOLES, Row, Style, capitals, rows_of
from wordgames.core.phrases import Complaint, Phrase
from wordgames.core.sizes import size_text
from wordgames.core.text import decode, normalise
from wordgames.lexicon.tables import BadTable, Limits
from wordgames.lexicon.tables.workbooks import split_workbook

MOST_BYTES = 256 * 1024
MOST_CHARACTERS = 40_000
MOST_LINES = 500
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]|\A(?:%PDF-|\{\\rtf|<[?!a-zA-Z])")
_WEIGHTS = {Style.APART: 12, Style.JOINED: 3, Style.GROUPED: 1, Style.PROSE: 0}


class BadGrid(Complaint):
    """No grid can be read. The message names the row, and says what would work."""


class NeedsWidth(BadGrid):
    """The letters stand one to a line, and nothing says where the rows end."""


@dataclass(frozen=True)
class Sheet:
    rows: tuple[str, ...]  # capitals, all of one length, with OUTSIDE for a hole
    above: str = ""
    below: str = ""
    notes: list[Phrase] = field(default_factory=list)
    other_grids: tuple[str, ...] = ()  # their lines, which are in neither `above` nor `below`


def grid_text(source: bytes | str) -> str:
    """What a file holds, as it would be pasted."""
    if isinstance(source, bytes):
        if len(source) > MOST_BYTES:
            raise BadGrid(
                "That file is too big. The limit is %(size)s.", size=size_text(MOST_BYTES)
            )
        source = _workbook(source) if source.startswith(b"PK\x03\x04") else decode(source)
    # What is far over the limit is not worth normalising.
    text = source if len(source) > MOST_BYTES else normalise(source, BadGrid).rstrip("\0\x1a")
    if _NOT_TEXT.search(text):
        raise BadGrid("That isn’t text. Paste the letters, or save them as text, CSV or xlsx.")
    lines = text.strip().split("\n")
    if len(text) > MOST_CHARACTERS or len(lines) - len(_lone(lines)) > MOST_LINES:
        raise BadGrid(
            "That is too much text. The limit is %(characters)s characters on %(lines)s lines.",
            characters=MOST_CHARACTERS,
            lines=MOST_LINES,
        )
    return text


def read_grid(source: bytes | str, width: int | None = None) -> Sheet:
    """Reads the likeliest grid. `width` is for one that has a letter on each line."""
    lines, folded = _folded(_from_json(grid_text(source)).split("\n"), width)
    lines, moved = grid_layouts.list_moved_below(lines)
    sheet = _sheet(lines)
    finder = Finder(sheet.rows)
    above, below = sheet.above.split("\n"), sheet.below.split("\n")
    notes, others = folded + moved + sheet.notes, []
    if earlier := grid_layouts.other_grid(above, finder):
        notes.append(_other_grid_note(above[earlier.start]))
        others, above = above[: earlier.stop], above[earlier.stop :]
    if later := grid_layouts.other_grid(below, finder):
        notes.append(_other_grid_note(below[later.start]))
        end = later.start  # What follows is that grid's list, unless the two share one.
        rest = below[later.stop :]
        shared = not any(finder.count(w) for w in re.findall(r"\w{3,30}", " ".join(below[:end])))
        others += below[end : later.stop] if shared else below[end:]
        below = below[:end] + (rest if shared else [])
    return Sheet(sheet.rows, "\n".join(above), "\n".join(below), notes, tuple(others))


def _other_grid_note(first_row: str) -> Phrase:
    return Phrase(
        "What looks like another grid, from “%(text)s”, was left out. Solve it by itself.",
        text=" ".join(first_row.split())[:60],
    )


def _lone(lines: list[str]) -> range:
    """The lines of a grid that has a letter on each."""
    span = grid_layouts.lone_letters(lines)
    return span if len(span) <= 2 * MAX_SIZE**2 else range(0)


def _folded(lines: list[str], width: int | None) -> tuple[list[str], list[Phrase]]:
    """Makes rows of letters that stand one to a line, as a PDF is often copied."""
    if not (span := _lone(lines)):
        return lines, []
    letters = [lines[at].strip() for at in span if lines[at].strip()]
    width = width or grid_layouts.likely_width(lines[span.start : span.stop])
    if not width or len(letters) % width:
        raise NeedsWidth(
            "These %(count)s letters stand one to a line. How many are in a row? "
            "Give a width that divides %(count)s.",
            count=len(letters),
        )
    rows = [" ".join(letters[at : at + width]) for at in range(0, len(letters), width)]
    note = Phrase(
        "The letters stood one to a line, and were read in rows of %(width)s.", width=width
    )
    return [*lines[: span.start], "", *rows, "", *lines[span.stop :]], [note]


def _sheet(lines: list[str]) -> Sheet:
    rows, numbered = rows_of(lines)
    block = _block(rows)
    if len(block) < 2:
        raise BadGrid("There is no grid here. Put each row of letters on a line of its own.")
    above = "\n".join(lines[: block[0].number - 1])
    notes = [
        Phrase("“%(text)s” was read as a heading, not as a row.", text=" ".join(text.split())[:60])
        for row in rows
        if row.number == block[0].number - 1 and row.style in (Style.APART, Style.JOINED)
        for text in [lines[row.number - 1]]
    ]
    if block[0].number in numbered:
        notes.append(Phrase("The numbers at the start of the rows were left out."))
    dotted = any(lines[row.number - 1].strip("\t,;| ").endswith(tuple(HOLES)) for row in block)
    return Sheet(_checked(block, dotted), above, "\n".join(lines[block[-1].number :]), notes)


def _workbook(raw: bytes) -> str:
    try:
        lines, _ = split_workbook(raw, Limits(MOST_BYTES, MOST_LINES))
    except BadTable as error:
        raise BadGrid("That file can’t be used. %(reason)s", reason=error) from None
    text, last = [], lines[0].number if lines else 0
    for number, cells in lines:
        text.append("\n" * min(number - last, 3) + "\t".join(cells))
        last = number
    return "".join(text)


def _from_json(text: str) -> str:
    """A line of `wordsearch --json` as plain text. Anything else stays as it is."""
    try:
        puzzle, end = json.JSONDecoder().raw_decode(text.strip())
        rows = [" ".join(cell.strip() or "." for cell in row) for row in puzzle["grid"]]
        words = [w if isinstance(w, str) else w["word"] for w in puzzle.get("words", ())]
        plain = "\n".join([*rows, "", *words])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return text
    if text.strip()[end:]:
        raise BadGrid("There is more than one puzzle here. Solve one at a time.")
    return grid_text(plain)


def _block(rows: list[Row]) -> list[Row]:
    """The rows of the grid: the likeliest run of like lines, and the faulty ones around it."""
    alike = [b.gap for a, b in pairwise(rows) if a.style is b.style and _width(a) == _width(b)]
    usual_gap = Counter(alike).most_common(1)[0][0] if alike else 0
    runs: list[list[int]] = []
    for at, row in enumerate(rows):
        if at and row.gap <= usual_gap and _continues(rows[at - 1], row):
            runs[-1].append(at)
        else:
            runs.append([at])

    def weight(run: list[int]) -> int:
        area = sum(_WEIGHTS[rows[at].style] * min(_width(rows[at]), 2 * MAX_SIZE) for at in run)
        return area * (4 if len(run) > 1 else 1)

    if not runs or not weight(best := max(runs, key=weight)):
        return []
    seed = [rows[at] for at in best]
    before, after = rows[: best[0]][::-1], rows[best[-1] + 1 :]
    # Going up, the gap that matters is the one below a line.
    gaps = [row.gap > usual_gap for row in [seed[0], *before]]
    block = before[: _reach(seed, before, gaps)][::-1] + seed
    return block + after[: _reach(block, after, [row.gap > usual_gap for row in after], True)]


def _width(row: Row) -> int:
    return len(row.cells)


def _continues(last: Row, row: Row) -> bool:
    if last.style is row.style and _width(last) == _width(row):
        return row.style is Style.APART or last.case == row.case or not any(row.case)
    styles = {last.style, row.style}
    together = styles == {Style.APART} or styles <= {Style.JOINED, Style.GROUPED}
    return together and last.indent != row.indent and last.case == row.case


def _reach(block: list[Row], rows: list[Row], gaps: list[bool], below: bool = False) -> int:
    """How many of these lines, going away from the block, still belong to the grid."""
    width = Counter(map(_width, block)).most_common(1)[0][0]
    style, case = Counter((row.style, row.case) for row in block).most_common(1)[0][0]
    shaped = _shape(block) is not None
    finder = Finder([capitals(row.cells[:MAX_SIZE]) for row in block[:MAX_SIZE]])
    taken = {row.cells for row in block}

    def fits(row: Row) -> bool:
        same_case = row.case == case or not (all(row.case) or any(map(str.isalpha, row.cells)))
        return row.style is style and _width(row) == width and (style is Style.APART or same_case)

    def listed(row: Row) -> bool:
        return below and row.style is not Style.APART and finder.count(row.cells[:MAX_SIZE]) > 0

    def faulty(row: Row, ahead: list[Row]) -> bool:
        """Is it a first or last row of the wrong length, rather than a title or a word?"""
        if row.style is Style.PROSE or row.case != case:
            return False
        if style is Style.APART:
            return row.style is style or _width(row) == width
        last = below and (not ahead or ahead[0].gap > row.gap)  # Copying may have stopped short.
        close = row.style is style and (last or abs(_width(row) - width) <= 2)
        return close and not any(not fits(r) and listed(r) for r in [row, *ahead])

    def resumes(at: int) -> bool:
        """Does the grid go on from here, or after a few more faulty rows?"""
        for start in range(at, min(at + 4, len(rows))):
            pair = rows[start : start + 2]
            if gaps[start]:
                break
            if all(fits(r) and not listed(r) for r in pair) and (start == at or len(pair) == 2):
                return True
        return False

    for at, (row, gap) in enumerate(zip(rows, gaps, strict=False)):
        ahead = rows[at + 1 : at + 3]
        if fits(row):
            if gap and row.cells not in taken and listed(row):
                return at
        elif shaped and not gap and row.style is not Style.PROSE and row.case == case:
            if style is Style.APART and row.style is not style and _width(row) > 1:
                return at
        elif resumes(at + 1):
            if gap and row.style is not style:  # the title of another grid
                return at
        elif gap or not faulty(row, ahead):
            return at
    return len(rows)


def _shape(block: list[Row]) -> list[str] | None:
    """The rows of a shape whose holes are only blanks, or None if they don't make one."""
    rows = [row.cells for row in block]
    if all(row.layout for row in block):
        places = [[at for at, c in enumerate(row.layout) if c != " "] for row in block]
        left = min(row[0] for row in places)
        pitch = gcd(*(at - left for row in places for at in row)) or 1
        if pitch == 1 and 2 * sum(row.style is Style.APART for row in block) > len(block):
            return None
        rows = [re.sub(f"[{re.escape(HOLES)}]", OUTSIDE, row.layout[left::pitch]) for row in block]
    else:
        left = min(row.indent for row in block if not row.layout)
        # In a spreadsheet, the tip of a shape may be a single cell.
        rows = [row[left:] for row in rows]
    holed = sum(OUTSIDE in row.rstrip() for row in rows)
    return rows if holed >= 2 and len({len(row.rstrip()) for row in rows}) > 1 else None


def _checked(block: list[Row], dotted: bool) -> tuple[str, ...]:
    """The finished rows, or BadGrid. Blank columns at the sides go, unless drawn with dots."""
    rows = [row.cells for row in block]
    # A delimiter left at the end of a row must not pass for a hole where a letter is missing.
    if (
        not dotted
        and not any(OUTSIDE in row[block[0].indent :].rstrip() for row in rows)
        and len({r.indent for r in block}) == 1
    ):
        rows = [
            text.strip() if not row.layout else text for row, text in zip(block, rows, strict=True)
        ]
    if len(set(map(len, rows))) > 1:
        rows = _shape(block) or _even(rows)
    left = 0 if dotted else min(len(row) - len(row.lstrip()) for row in rows)
    width = max(len(row if dotted else row.rstrip()) for row in rows) - left
    if max(len(rows), width) > MAX_SIZE:
        raise BadGrid(
            "That grid has %(rows)s rows and %(columns)s columns. The limit is %(most)s of each.",
            rows=len(rows),
            columns=width,
            most=MAX_SIZE,
        )
    if width < 2:
        raise BadGrid("There is no grid here. Put each row of letters on a line of its own.")
    for number, row in enumerate(rows, 1):
        if stray := next((c for c in row if not c.isalnum() and c != OUTSIDE), None):
            raise BadGrid(
                "Row %(row)s has “%(mark)s”, which is not a letter or a digit. "
                "Correct it, or put a dot for an empty cell.",
                row=number,
                mark=stray,
            )
    return tuple(capitals(row[left : left + width].ljust(width)) for row in rows)


def _even(rows: list[str]) -> list[str]:
    """The rows, if only blanks at their ends differ. If not, the first that is wrong is named."""
    lengths = [len(row.strip()) for row in rows]
    usual = Counter(lengths).most_common(1)[0][0]
    for number, (row, length) in enumerate(zip(rows, lengths, strict=True), 1):
        if length != usual:
            raise BadGrid(
                "Row %(row)s (%(start)s…) has a length of %(length)s, but row %(other)s has "
                "%(usual)s. Make the rows the same length, with a dot for an empty cell.",
                row=number,
                start=capitals(row.strip()[:4]),
                length=length,
                other=lengths.index(usual) + 1,
                usual=usual,
            )
    return [row.strip() for row in rows]
