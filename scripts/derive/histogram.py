"""The census of the shipped lists, taken by the site's own scorer."""

from collections.abc import Sequence
from pathlib import Path

from derive.formats import rows_of
from rolls.engine.census import take_census
from rolls.engine.census_file import render
from wordgames.core.origins import by_word


def histogram(enable: Sequence[str], data: Path, origins: bytes) -> bytes:
    listed = (data / "blocked-words.txt").read_text(encoding="utf-8-sig")
    blocked = {word.lower() for word in rows_of(listed)}
    known = by_word(line.split("\t") for line in origins.decode().splitlines())
    return render(take_census(enable, blocked, origins=known), enable, blocked, known).encode()
