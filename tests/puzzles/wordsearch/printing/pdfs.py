"""Reading a PDF back, with a library that shares no code with the one that wrote it."""

from io import BytesIO
from itertools import groupby, pairwise

import pdfplumber

EDGE = 28  # points that a printer may leave blank


def pages(content):
    return pdfplumber.open(BytesIO(content)).pages


def letters(page):
    return [char for char in page.chars if "Mono" in char["fontname"] and char["text"] != " "]


def grid(page):
    rows = groupby(letters(page), key=lambda char: round(char["top"]))
    return ["".join(char["text"] for char in row) for _, row in rows]


def text(page):
    """All but the grid, on one line."""
    prose = page.filter(lambda thing: "Mono" not in thing.get("fontname", ""))
    return " ".join(prose.extract_text(use_text_flow=True).split())


def assert_tidy(page):
    """Nothing is off the page, and no character is on another."""
    chars = [char for char in page.chars if char["text"] != " "]
    for thing in chars + page.curves + page.lines + page.rects:
        assert EDGE <= thing["x0"] <= thing["x1"] <= page.width - EDGE, thing
        assert EDGE <= thing["top"] <= thing["bottom"] <= page.height - EDGE, thing
    lines = {}
    for char in sorted(chars, key=lambda char: char["x0"]):
        lines.setdefault((char["top"], char["bottom"]), []).append(char)
    for (top, bottom), line in lines.items():
        level = [
            char
            for (other_top, other_bottom), other in lines.items()
            if top < other_top < bottom - 0.5 or (top == other_top and other_bottom != bottom)
            for char in other
        ]
        for one, following in pairwise(line):
            assert one["x1"] <= following["x0"] + 0.1, (one, following)
        for one in line:
            assert not [two for two in level if one["x0"] < two["x1"] and two["x0"] < one["x1"]]
