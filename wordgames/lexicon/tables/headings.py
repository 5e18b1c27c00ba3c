"""Tells a list's titles and header from its entries."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from wordgames.core.phrases import Phrase
from wordgames.lexicon.tables.cells import bare, is_guarded, is_marked, is_only_marker
from wordgames.lexicon.tables.table import MOST_TITLE_ROWS, Column, Line

_TITLE_WORD = re.compile(
    r"\b(?:lists?|words|spellings?|vocab\w*|export\w*|lista|palabras"
    r"|(?:week|unit|lesson|grade|year|chapter|page|semana|unidad) \d+)\b",
    re.IGNORECASE,
)
_PART = r"(?:week|unit|lesson|grade|year|chapter|page|list|set|term|semana|unidad|lista|tema)"
_SECTION = re.compile(
    rf"(?:(?:spellings?|vocabulary|word) )?{_PART} #?\d{{1,2}}[a-z]?"
    rf"(?:,? (?:words|spellings?|vocabulary|list|{_PART} \d{{1,2}})){{0,3}}"
    r"|(?:bonus|challenge|extra|review|spelling|tricky) words",
    re.IGNORECASE,
)
_BLANKS = re.compile(
    r"(?:(?:(?:student|pupil|your|my)(?:['’]s)? )?"
    r"(?:name|date|class|teacher|score|period|nombre|apellidos?|fecha|clase|curso)"
    r"\s*+(?::|(?=__|\.\.|…))[\s_.…/\d-]*+)++",
    re.IGNORECASE,
)
_TO_FILL = re.compile(r"__|\.\.|…|/|:$")  # "score: 20" is a word and its clue.
_ASIDE = re.compile(r" [(\[][^()\[\]]*[)\]]$")
_COMMENT = re.compile(r"(?:#+|//) ?[^\d\s#]|#+ \d")
_RULE = re.compile(r"[-=_*~:+—─ ]{3,}|```\w*")
_FOOTER = re.compile(
    r"(?:[^,;:]{0,60}\s)?(?:page|p[aá]g(?:ina|\.)?|p\.) ?\d{1,3} ?(?:of|de|/) ?\d{1,3}"
    r"|[-–] \d{1,3} [-–]"
    r"|(?:©|copyright (?:©|\(c\)|\d{4})).{0,100}|(?:https?://|www\.)\S{1,200}",
    re.IGNORECASE,
)
# What people call the column beside their words, as `_key` spells it.
_BESIDE = re.compile(
    r"back|reverso|translation|traduccion|description|explanation|english|spanish|french|german"
    r"|italian|portuguese|latin|dutch|polish|russian|chinese|japanese|korean|arabic|welsh|irish"
    r"|ingles|espanol|frances|francais|aleman|deutsch|englisch|anglais|italiano|portugues"
)
_COLUMN_NAME = re.compile(
    rf"(?:{_BESIDE.pattern}|front|anverso|word|term|vocab|vocabulary|keyword|spelling|item|clue"
    r"|hint|meaning|definition|definicion|example|sentence|note|question|pos|partofspeech|type"
    r"|level|tag|unit|no|id|code|source|target|look|say|cover|write|check|(?:column|field|side)\w"
    r")(?:words?|s)?|"
)
_SAMPLE = 200


def left_out_note(row: int, text: str) -> Phrase:
    return Phrase(
        "Row %(row)s, “%(text)s”, was left out as a title or a comment.", row=row, text=text[:60]
    )


def is_rule(line: Line) -> bool:
    return bool(_RULE.fullmatch(line.text))


def is_remark(line: Line) -> bool:
    """A comment, or a heading such as "Bonus words:", wherever it stands."""
    first = line.cells[0]
    heading = len(line.cells) == 1 and first[-1] == ":" and not is_guarded(first)
    return (heading and not is_marked(first)) or bool(_COMMENT.match(first))


def is_form_line(text: str) -> bool:
    """A worksheet's "Name: ____  Date: ____". Other blanks may belong to an entry."""
    return bool(_BLANKS.fullmatch(text) and _TO_FILL.search(text)) or is_footer(text)


def is_footer(text: str) -> bool:
    return bool(_FOOTER.fullmatch(text))


def is_beside_words(header: str) -> bool:
    """Whether a column of this name, such as "Back" or "French", can stand for the meanings."""
    return bool(_BESIDE.fullmatch(_key(header)))


def names_columns(line: Line, body: list[Line]) -> bool:
    """Whether this is a header such as "Front, Back", which names no column of ours."""
    named = [_is_column_name(cell) for cell in line.filled[:100]]
    if len(named) < 2 or not body or len(body[0].filled) < 2:
        return False
    if _is_column_name(body[0].filled[0]):
        return False
    short = all(len(cell.split()) < 3 and not cell.islower() for cell in line.filled)
    words = all(entry.filled[0].islower() for entry in body[:_SAMPLE])
    return (all(named) and line.text[0].isalpha()) or (any(named) and short and words)


def _is_column_name(cell: str) -> bool:
    return bool(_COLUMN_NAME.fullmatch(_key(cell)))


def _is_entry(line: Line, body: list[Line], known: int) -> bool:
    """Whether a line that has a header's word, such as "answer", is written like the rest."""
    first, *others = line.filled
    if not body:
        return len(others) != 1 or known == 1
    if known > 1 or (others and any(map(_is_column_name, line.filled[1:]))):
        return False
    if not first.isalpha() or first.lower().endswith("s"):
        return False
    entries = [entry.filled[0] for entry in body]
    if all(is_marked(entry) or entry.isdecimal() for entry in entries):
        return False
    style = (first.islower(), first.isupper())
    return 2 * sum((one.islower(), one.isupper()) == style for one in entries) >= len(entries)


def is_section(text: str) -> bool:
    return bool(_SECTION.fullmatch(text))


def sections(lines: list[Line], delimiter: str | None) -> set[int]:
    """The rows such as "Week 4" or "Week 4 - Animals", unless they are most of the list."""
    found = {
        number
        for number, (first, *rest) in lines
        if is_section(first) and (not rest or (delimiter == "" and "," not in rest[0]))
    }
    return found if 2 * len(found) <= len(lines) else set()


def is_label(text: str, columns: Sequence[Column]) -> bool:
    return column_named(text, columns[:1]) is not None or bool(_TITLE_WORD.search(text))


def column_named(cell: str, columns: Sequence[Column]) -> Column | None:
    key = _key(cell)
    for column in columns:
        if any(key in (name, f"{name}s") for name in map(_key, (column.name, *column.aliases))):
            return column
    return None


def _key(header: str) -> str:
    plain = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", bare(header)[:80]).casefold())
    return "".join(filter(str.isalnum, plain))


def find_header(lines: list[Line], columns: Sequence[Column]) -> int | None:
    """The header's index, if any. "Word" is also a word, so all above it must look like titles."""
    for at, line in enumerate(lines[:MOST_TITLE_ROWS]):
        known = {column_named(cell, columns) for cell in line.filled[:100]} - {None}
        body = lines[at + 1 : at + _SAMPLE]
        if columns[0] not in known or (is_marked(line.filled[0]) and len(line.filled) == 1):
            continue
        if columns[0].name_is_entry and _is_entry(line, body, len(known)):
            continue
        if len(known) == 1 < len(line.filled) and not _heads_columns(line, body, columns):
            continue
        plain = len(known) > 1
        if all(
            is_form_line(": ".join(above.filled))
            or (plain and len(above.filled) < len(line.filled))
            or _stands_out(above, lines[index + 1], body)
            for index, above in enumerate(lines[:at])
        ):
            return at
    return None


def _heads_columns(line: Line, body: list[Line], columns: Sequence[Column]) -> bool:
    """Is "word, …" a header with names unknown to us, or else an entry or a run of entries?"""
    if not body or is_only_marker(line.filled[0].replace("#", "")):
        return False
    if any(len(cell.split()) > 2 for cell in line.cells) and len(line.filled) == 2:
        return False
    return not any(cell.lower() in column.choices for cell in line.cells for column in columns)


def _stands_out(line: Line, following: Line, body: list[Line]) -> bool:
    if not body or is_remark(line) or _is_title(line, following, body):
        return True
    first, entries = line.filled[0], [entry.filled[0] for entry in body]
    return (
        following.number > line.number + 1
        or len(first.split()) > median(len(entry.split()) for entry in entries)
        or (not first.islower() and all(entry == entry.lower() for entry in entries))
    )


def count_titles(lines: list[Line]) -> int:
    """How many of the first lines are titles, in a list with no header."""
    for count in range(min(3, len(lines) - 1), 0, -1):
        body = lines[count : count + _SAMPLE]
        if count == 1 or len(body) > count:
            pairs = pairwise(lines[: count + 1])
            if all(_is_title(line, following, body) for line, following in pairs):
                return count
    return 0


def _is_title(line: Line, following: Line, body: list[Line]) -> bool:
    first, entries = line.filled[0], [entry.filled[0] for entry in body]
    if is_marked(first) or is_only_marker(first):
        return False
    if len(body) > 1 and all(is_marked(entry) or entry.isdecimal() for entry in entries):
        return len(line.filled) == 1 or any(map(is_marked, entries)) or len(body[0].filled) > 1
    lone = len(line.filled) == 1 or all(len(entry.filled) == 1 for entry in body)
    text = line.text if lone else first
    words = len(text.split())
    if words > 1 and _TITLE_WORD.search(text) and not any(map(_TITLE_WORD.search, entries)):
        return True
    if len(line.filled) > 1 or first.islower():
        return False
    set_apart = following.number > line.number + 1 and (
        body[-1].number - body[0].number < 1.5 * len(body)
    )
    words = len(_ASIDE.sub("", text).split())  # "Knight (a brave soldier)" is an entry.
    if words > max(len(entry.split()) for entry in entries):
        return set_apart or words > 3
    return set_apart and all(entry.islower() for entry in entries)
