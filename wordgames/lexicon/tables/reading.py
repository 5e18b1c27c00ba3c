"""Reads a file's bytes, or pasted text, as a table."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from wordgames.core.phrases import Grouped, Phrase
from wordgames.core.text import decode, normalise
from wordgames.lexicon.tables import headings, layouts, markup
from wordgames.lexicon.tables.cells import is_only_marker
from wordgames.lexicon.tables.delimited import split_text, tidy
from wordgames.lexicon.tables.side_columns import unfolded
from wordgames.lexicon.tables.table import BadTable, Column, Limits, Line, Table
from wordgames.lexicon.tables.workbooks import SAVE_AS, split_workbook, unreadable

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": Phrase("an old Office file (.xls or .doc), or one with a password"),
    b"%PDF-": Phrase("a PDF"),
    b"{\\rtf": Phrase("a rich text file"),
    b"\x1f\x8b": Phrase("a gzip file"),
    b"\x89PNG": Phrase("a picture"),
    b"\xff\xd8\xff": Phrase("a picture"),
    b"<?xml": Phrase("an XML file"),
    b"<!doctype html": Phrase("a web page"),
    b"<html": Phrase("a web page"),
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_LABEL = re.compile(r"\s*+([^\n:,;\t]{1,40}):[ \t]++(?=[^\n,;]++[,;][^\n,;]++[,;])")
_SPACED_ITEM = re.compile(r"\S+(?: / \S+)*(?: [(\[][^()\[\]]*[)\]])?")
_MOST_NOTES = 10


def read_table(
    source: bytes | str,
    columns: Sequence[Column],
    limits: Limits,
    prepare: Callable[[str], str] = str,
) -> Table:
    """Read a list whose entries are the first of `columns`, or raise `BadTable`.

    `prepare` may rewrite the decoded text before it is split.
    """
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    limits.check_size(size)
    label = text = ""
    delimiter: str | None
    if isinstance(source, bytes) and source.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        (lines, notes), delimiter = split_workbook(source, limits), None
        one_column = all(len(line.filled) == 1 for line in lines)
        if one_column and headings.find_header(lines, columns) is None:
            text = prepare(_as_text(lines))  # It was pasted into a column.
            lines, delimiter = split_text(text, limits)
    else:
        export = markup.read_settings(_text(source))
        text = markup.plain(export.text)
        if not export.delimiter:
            label, text = _label_and_rest(text, columns)
            text = prepare(text)
        (lines, delimiter), notes = split_text(text, limits, export.delimiter), []
        if export.own_columns or "&" in text:
            lines = tidy(markup.plain_cells(line, export.own_columns) for line in lines)
    glue = f"{delimiter} " if delimiter in (",", ";") else ""
    typed = text.split("\n") if delimiter in ("", ",", ";") else []

    # In a Markdown table, the header is the line above the rule.
    ruled = {line.number - 1 for line in lines[:4] if _is_table_rule(line)}
    lines = unfolded([line for line in lines if not headings.is_rule(line)])
    header = headings.find_header(lines, columns)
    start = 0 if header is None else header + 1
    left_out = lines[: header or 0]
    body: list[Line] = []
    sections = headings.sections(lines, delimiter) if header is None else set()
    for line in lines[start:]:
        form = header is None and headings.is_form_line(_as_typed(line, typed).text)
        form = form or (len(line.filled) == 1 and headings.is_footer(line.text))
        aside = form or line.number in sections or headings.is_remark(line)
        (left_out if aside else body).append(line)

    if header is not None and len(lines[header].filled) > 1:
        table, delimiter = layouts.under_header(lines[header], body, columns, glue), None
    else:
        if header is not None:
            heads = [lines[header]]
        else:
            titles, heads, body = _less_headings(body, ruled)
            left_out += titles
        table = layouts.without_header(body, columns, glue, limits)
        table = replace(table, left_out=[Line(line.number, line.filled) for line in heads])
        notes += [
            Phrase("Row %(row)s, “%(text)s”, is the header.", row=line.number, text=line.text[:60])
            for line in heads
        ]
    limits.check_rows(len(table.rows))
    if not lines:
        raise BadTable("That list is empty.")
    if not table.rows:
        raise BadTable("That list has only headings.")
    left_out = [_as_typed(line, typed) for line in left_out]
    above = (
        line.text
        for line in sorted(left_out)
        if line.number < table.rows[0].number and not headings.is_form_line(line.text)
    )
    notes += _left_out_notes(left_out) + table.phrases
    return replace(
        table,
        phrases=notes,
        title=label or next(above, ""),
        separator=delimiter,
        left_out=sorted([*table.left_out, *(Line(one.number, one.filled) for one in left_out)]),
    )


def _is_table_rule(line: Line) -> bool:
    return len(line.filled) > 1 and not line.text.strip("-: ")


def _less_headings(body: list[Line], ruled: set[int]) -> tuple[list[Line], list[Line], list[Line]]:
    """The titles, the header if there is one with names unknown to us, and the entries."""
    for at, line in enumerate(body[:3]):
        if line.number in ruled or headings.names_columns(line, body[at + 1 :]):
            return body[:at], [line], body[at + 1 :]
        if len(line.filled) > 1 or line.text.islower():
            break
    titles = headings.count_titles(body)
    return body[:titles], [], _split_if_spaced(body[titles:])


def _text(source: bytes | str) -> str:
    if isinstance(source, bytes):
        for start, kind in _OTHER_FILES.items():
            if source[:20].lower().startswith(start.lower()):
                raise unreadable(kind)
        source = decode(source)
    text = normalise(source, BadTable).rstrip("\0\x1a")
    if found := _CONTROL.search(text):
        row = text.count("\n", 0, found.start()) + 1
        raise BadTable(
            "That isn’t text: row %(row)s has binary data. %(advice)s", row=row, advice=SAVE_AS
        )
    return text


def _label_and_rest(text: str, columns: Sequence[Column]) -> tuple[str, str]:
    """Splits the label off “Words: cat, dog, fox”. “cat: small, soft, shy” is a word and clue."""
    found = _LABEL.match(text)
    if found and headings.is_label(found[1], columns):
        return found[1], text[: found.start(1)] + text[found.end() :]
    return "", text


def _as_typed(line: Line, typed: list[str]) -> Line:
    """A heading with the dash, colon or comma at which it was split."""
    if not typed or len(line.filled) == 1 or '"' in typed[line.number - 1]:
        return line
    return Line(line.number, [" ".join(typed[line.number - 1].split()).strip(",; ")])


def _as_text(lines: list[Line]) -> str:
    texts = {line.number: line.text for line in lines}
    return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))


def _split_if_spaced(body: list[Line]) -> list[Line]:
    """Splits a lone line of many words at its spaces: it is a list, not one long entry."""
    if len(body) == 1 == len(body[0].cells):
        words = [word for word in _SPACED_ITEM.findall(body[0].text) if not is_only_marker(word)]
        if len(words) > 3:
            return [Line(body[0].number, words)]
    return body


def _left_out_notes(lines: list[Line]) -> list[Phrase]:
    first = sorted(lines)[:_MOST_NOTES]
    notes = [headings.left_out_note(line.number, line.text) for line in first]
    if len(lines) > _MOST_NOTES:
        notes.append(Phrase("So were %(count)s more.", count=Grouped(len(lines) - _MOST_NOTES)))
    return notes
