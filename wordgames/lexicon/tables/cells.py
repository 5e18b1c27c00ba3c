"""Handles what surrounds a cell's text: numbers, bullets, quotes, and a guarding apostrophe."""

import re
from collections.abc import Sequence

_BULLETS = "•◦▪▫■□●○‣⁃·∙►▸➢➤→⇒➔➜✓✔☐☑\uf0b7\uf0a7"
MARKER = re.compile(
    rf"(?:\d{{1,6}}(?:\.\)|\.-|[.):](?!\d)|\s*[-–—]\s)|[(\[]\d{{1,6}}[)\]]|#\d{{1,6}}[.:]?\s"
    rf"|(?:[-*]\s)?\[[ xX]?\]|[{_BULLETS}]|[-–—*+>]\s)\s*"
)
# These are markers only if nearly every entry has one: "3 little pigs", "E. coli", "-ish".
_DOUBTFUL = re.compile(
    r"(?:\d{1,6}\s|\d{1,3}[-–](?=[^\W\d]{2})|\(?(?:[a-zA-Z]|[ivx]{2,5})[.)]\s|[-–*])\s*"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "„": "“"}
_NOT_TEXT = re.compile(
    rf"[=+\-@#/`_*~:—─\t\r\n＝＋－＠{''.join(_QUOTES)}]|(?:true|false)$|[$€£(.]?\d[\d\s.,:/%e+)-]*(?:[ap]m)?$"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d+$",
    re.IGNORECASE,
)


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet, or this reader, would take it for a formula, number or marker."""
    return bool(
        _NOT_TEXT.match(text) or MARKER.match(text) or _DOUBTFUL.match(text) or text[-1:] == ":"
    )


def guarded(text: str) -> str:
    return f"'{text}" if needs_guard(text) else text


def is_guarded(cell: str) -> bool:
    return cell[:1] == "'" and needs_guard(cell[1:])


def bare(cell: str) -> str:
    """The text, less its guard or the quotes around it."""
    if is_guarded(cell):
        return cell[1:]
    if cell[:2] == '="' and cell[-1] == '"':  # How some programs keep a cell as text.
        cell = cell[1:]
    if len(cell) > 1 and _QUOTES.get(cell[0]) == cell[-1] and cell[-1] not in cell[1:-1]:
        return cell[1:-1].strip()
    return cell


def is_marked(cell: str) -> bool:
    return bool(MARKER.match(cell) or _DOUBTFUL.match(cell))


def is_only_marker(cell: str) -> bool:
    return cell.isdecimal() or bool(MARKER.fullmatch(f"{cell} "))


def unmarked(entries: Sequence[str]) -> list[str]:
    """The entries of a list, less their numbers or bullets."""
    doubtful = [found[0] for entry in entries if (found := _DOUBTFUL.match(entry))]
    numbers = [int(mark) for mark in (one.strip("-– ") for one in doubtful) if mark.isdecimal()]
    counts_up = not numbers or numbers[:2] == [numbers[0], numbers[0] + 1]
    marker = MARKER
    if len(doubtful) >= max(2, 0.8 * len(entries)) and counts_up:
        marker = re.compile(f"{MARKER.pattern}|{_DOUBTFUL.pattern}")
    return [entry[found.end() :] if (found := marker.match(entry)) else entry for entry in entries]
