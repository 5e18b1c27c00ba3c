"""Tidies the list that comes with a grid. The grid tells words from labels and footers."""

import re
from itertools import groupby

from puzzles.wordsearch.engine.puzzle import LONGEST_ENTRY, MAX_WORDS
from puzzles.wordsearch.engine.word_finder import Finder

_CELL_GAP = re.compile(r"[\t,;|]| {2,}")
_LABEL = re.compile(r"([^:\t,;|]{1,60}):(.+)")
_WORD = re.compile(r"[^\W\d_]{3,}")
_FURNITURE = re.compile(
    r"©|\(c\)|www\.|https?:|\w\.(?:com|org|net|edu)\b|___|[:!]\s*$"
    r"|\b(?:page|p[aá]gina|copyright)\W+\d|\bword ?(?:bank|list|search)\b|\bwords to find\b"
    r"|\b(?:banco|lista) de palabras\b|\bsopa de letras\b|^\W*(?:words|palabras)\W*$",
    re.IGNORECASE,
)
_MOST_LINES = 3 * MAX_WORDS  # A longer list will be refused, and is not worth the search.


def tidied_list(text: str, finder: Finder, pasted_with_grid: bool) -> tuple[str, list[str]]:
    """The list with no heading, label or footer, and the lines that were left out."""
    lines = text.split("\n")
    if len(lines) > _MOST_LINES or len(_WORD.findall(text)) > 10 * _MOST_LINES:
        return text, []
    blocks = [list(run) for full, run in groupby(lines, lambda x: bool(x.strip())) if full]
    left_out = [
        line
        for at, block in enumerate(blocks)
        for line in block
        if _is_furniture(
            line,
            finder,
            last=pasted_with_grid and line is blocks[-1][-1],
            apart=pasted_with_grid and len(block) == 1 < len(blocks) and at in (0, len(blocks) - 1),
        )
    ]
    kept = [_unlabelled(line, finder) for line in lines if line not in left_out]
    cells = [cell.strip() for line in kept for cell in _CELL_GAP.split(line) if cell.strip()]
    in_columns = len(cells) > 2 * sum(bool(line.strip()) for line in kept)
    if in_columns and 3 * sum(_is_there(cell, finder) for cell in cells) > 2 * len(cells):
        kept = cells
    return "\n".join(kept), [line.strip() for line in left_out]


def _is_there(text: str, finder: Finder) -> bool:
    letters = "".join(filter(str.isalpha, text))
    return 2 < len(letters) <= LONGEST_ENTRY and finder.count(letters) > 0


def _unlabelled(line: str, finder: Finder) -> str:
    """Takes the label off "Word Bank: frog, newt", but leaves "frog: it croaks"."""
    if not (found := _LABEL.fullmatch(line)) or _is_there(found[1], finder):
        return line
    words = _WORD.findall(found[2])
    if 2 * sum(_is_there(word, finder) for word in words) < max(len(words), 1):
        return line
    return "\n".join(cell.strip() for cell in _CELL_GAP.split(found[2]))


def _is_furniture(line: str, finder: Finder, last: bool, apart: bool) -> bool:
    words = _WORD.findall(line)
    there = sum(_is_there(word, finder) for word in words)
    if 2 * there >= max(len(words), 1) or _unlabelled(line, finder) != line:
        return False
    if _is_there(re.split(r"[\t,;|:(]| - ", line)[0], finder):
        return False
    if _FURNITURE.search(line):
        return True
    phrase = not _CELL_GAP.search(line.strip()) and ":" not in line
    return phrase and len(line.split()) >= (2 if apart else 4 if last else len(line) + 1)
