"""Takes the text out of Markdown, HTML and Anki's export."""

import html
import re
from typing import NamedTuple

from wordgames.lexicon.tables.cells import is_guarded
from wordgames.lexicon.tables.table import Line

_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol|hr)(?:[ /][^<>\n]{0,500})?>", re.IGNORECASE)
_UNSEEN = re.compile(
    r"</?(?:[biua]|em|strong|span|font|img|su[bp]|mark|code|small)(?:[ /][^<>\n]{0,500})?>"
    r"|\[sound:[^\[\]\n]{1,300}\]",
    re.IGNORECASE,
)
_WRAPPED = re.compile(
    r"(?<![\w*`])(\*{1,3}|_{1,3}|`)(?=[^\W_]|[(¿¡])(?P<text>[^*_`\n\t]{1,200})(?<! )\1(?![\w*`])"
)
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(https?:[^()\s]{1,500}\)")
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}:\n]{1,200})(?:::[^{}\n]{0,200})?\}\}")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#[1-9]\d{1,5}|#x[0-9a-fA-F]{2,5});")
_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):"
    r"(.*)\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


class Export(NamedTuple):
    """A text less the `#` lines at the top of Anki's export, and what they say."""

    text: str
    delimiter: str
    own_columns: set[int]  # Anki's, such as the deck and the tags, from 0


def read_settings(text: str) -> Export:
    delimiter, own, kept, at = "", set(), [], 0
    while found := _SETTING.match(text, at):
        name, value, at = found[1], found[2].strip(), found.end()
        kept.append(found[2] if name == "columns" else "")
        if name == "separator":
            delimiter = _SEPARATORS.get(value.lower(), value if value in set(",;|:") else "")
        elif name.endswith("column") and value.isdecimal():
            own.add(int(value[:4]) - 1)
    return Export("\n".join([*kept, text[at:]]), delimiter, own)


def plain(text: str) -> str:
    """The text less its markup. An entity that would move a cell's edge is left for later."""
    text = _UNSEEN.sub("", _BREAK.sub(" ", text))
    text = _WRAPPED.sub(r"\g<text>", _CLOZE.sub(r"\1", _LINK.sub(r"\1", text)))
    return _ENTITY.sub(_harmless, text)


def _harmless(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    if character.isspace():
        return " "
    return character if character.isprintable() and character not in '",;|&' else entity[0]


def plain_cells(line: Line, without: set[int]) -> tuple[int, list[str]]:
    """A line's cells with their last entities read, less these columns."""
    cells = (cell for at, cell in enumerate(line.cells) if at not in without)
    return line.number, [
        cell if is_guarded(cell) else _ENTITY.sub(lambda one: html.unescape(one[0]), cell)
        for cell in cells
    ]
