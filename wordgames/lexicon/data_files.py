"""Reads the lists in `data/`. Each reader gives rows by key, as the database stores them."""

import gzip
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from wordgames.core.text import decode
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.models import LONGEST_WORD, World
from wordgames.lexicon.theme_checks import reserved

Rows = dict[str, list[Any]]

_WORD = re.compile(rf"[a-zñ]{{2,{LONGEST_WORD}}}")


class BadList(ValueError):
    """A file that someone has edited can't be read. The message names it."""


def read_text(path: Path) -> str:
    raw = path.read_bytes()  # The compressed files are generated, and always in UTF-8.
    return gzip.decompress(raw).decode() if path.suffix == ".gz" else decode(raw)


def word_list(path: Path) -> list[str]:
    """Reads a file of one word a line. `#` starts a comment."""
    words = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if word := line.partition("#")[0].strip().lower():
            if not _WORD.fullmatch(word):
                raise BadList(
                    f"{path.name}, line {number}: {word[:40]!r} is not one word of "
                    f"2 to {LONGEST_WORD} letters."
                )
            words.append(word)
    return words


def enable(data: Path) -> list[str]:
    return read_text(data / "enable1.txt.gz").split()


def words(data: Path) -> Rows:
    in_enable = set(enable(data))
    tiers = {tier.label: tier.value for tier in Tier}
    lines = (line.split("\t") for line in read_text(data / "tiers.tsv.gz").splitlines())
    return {
        word: [tiers[tier], everyday == "1", True, word in in_enable]
        for word, tier, everyday in lines
    }


def definitions(data: Path) -> Rows:
    """The cells after the twelfth are further meanings, which the database keeps one a line."""
    return {
        word: [*row[:8], row[8] == "1", row[9], row[10], "\n".join(row[11:])]
        for word, row in _table(data / "definitions.tsv.gz", 11).items()
    }


def pronunciations(data: Path) -> Rows:
    return _table(data / "pronunciations.tsv.gz", 1)


def origins(data: Path) -> Rows:
    return {word: [*row, False] for word, row in _table(data / "origins.tsv.gz", 1).items()}


def _table(path: Path, columns: int) -> Rows:
    """Tab-separated rows by their first cell. Empty cells at the end may be left out."""
    lines = (line.split("\t") for line in read_text(path).splitlines())
    return {key: row + [""] * (columns - len(row)) for key, *row in lines}


def blocked(data: Path) -> Rows:
    return {word: [] for word in word_list(data / "blocked-words.txt")}


def rude(data: Path) -> Rows:
    return {word: [] for word in word_list(data / "rude-words.txt")}


def grim(data: Path) -> Rows:
    return {word: [] for word in word_list(data / "grim-words.txt")}


def groups(data: Path) -> Rows:
    rows: Rows = {}
    for slug, group in _toml(data / "themes/groups.toml").items():
        if reason := reserved(slug):
            raise BadList(f"groups.toml: {reason}")
        match {"title_es": ""} | (group if isinstance(group, dict) else {"title": group}):
            case {"title": str(title), "title_es": str(title_es)}:
                rows[slug] = [title, title_es]
            case _:
                raise BadList(f"groups.toml: {slug} needs a title, and its titles must be text.")
    return rows


def themes(data: Path) -> Rows:
    rows: Rows = {}
    for path, file in _theme_files(data).items():
        match {"title_es": "", "senses": {}} | _toml(file):
            case {
                "title": str(title),
                "title_es": str(title_es),
                "words": list(listed),
                "senses": dict(cues),
            }:
                senses = _lines([f"{word}: {cue}" for word, cue in cues.items()])
                rows[path] = [title, _lines(listed), title_es, senses]
            case _:
                raise BadList(
                    f"{file.name} needs a title and a list of words, and [senses] must be a table."
                )
    return rows


def translations(data: Path) -> Rows:
    """Spanish rows, keyed by the theme's path and the word with a tab between."""
    rows: Rows = {}
    for path, file in _theme_files(data).items():
        table = _toml(file).get("es", {})
        if not isinstance(table, dict) or not all(isinstance(v, str) for v in table.values()):
            raise BadList(f'{file.name}: [es] must be a table of word = "translation".')
        for word, spanish in table.items():
            if spanish.strip():
                rows[f"{path}\t{word.lower()}"] = [
                    " ".join(unicodedata.normalize("NFC", spanish).lower().split())
                ]
    return rows


def worlds(data: Path) -> Rows:
    rows: Rows = {}
    for file in sorted(data.glob("worlds/*.toml")):
        match {"blurb": ""} | _toml(file):
            case {
                "title": str(title),
                "blurb": str(blurb),
                "position": int(position),
                "table": str(table),
                "words": list(listed),
            } if table in World.Table.values and 0 <= position < 2**15:
                rows[file.stem] = [title, blurb, position, table, _lines(listed)]
            case _:
                raise BadList(
                    f"{file.name} needs a title, a position from 0 to 32,767, a list of words "
                    f"and a table ({', '.join(World.Table.values)})."
                )
    return rows


def _theme_files(data: Path) -> dict[str, Path]:
    files = sorted(data.glob("themes/*/*.toml"))
    for file in files:
        if reason := reserved(file.parent.name, file.stem):
            raise BadList(f"{file.parent.name}/{file.name}: {reason}")
    return {f"{file.parent.name}/{file.stem}": file for file in files}


def _lines(words: list[Any]) -> str:
    return "\n".join(sorted(str(word).lower() for word in words))


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise BadList(f"{path.name}: {error}") from None
