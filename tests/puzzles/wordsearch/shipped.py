"""The lists in data/, read without the database."""

import tomllib
from pathlib import Path

from wordgames.core.vocabulary import Theme

ROOT = Path(__file__).parents[3]


def _words(name):
    lines = (ROOT / "data" / name).read_text(encoding="utf-8").splitlines()
    return frozenset(line.partition("#")[0].strip() for line in lines) - {""}


def _themes():
    folder = ROOT / "data" / "themes"
    for file in sorted(folder.glob("*/*.toml")):
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        path = file.relative_to(folder).with_suffix("").as_posix()
        yield path, Theme(path, table["title"], tuple(sorted(table["words"])))


UNWANTED = _words("blocked-words.txt") | _words("rude-words.txt")
THEMES = dict(_themes())
