"""Where words come from: the languages that we tell apart, and a compact table of them."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Self

IMITATIVE = "imitative"

OriginsByWord = Mapping[str, tuple[str, ...]]
NO_ORIGINS: OriginsByWord = MappingProxyType({})

# Each has an RWGdle card. Beside it are the other names that count as it.
LANGUAGES: dict[str, tuple[str, ...]] = {
    "Latin": (),
    "French": ("Anglo-Norman", "Anglo-French", "Old Northern French"),
    "Old English": ("Anglo-Saxon",),
    "Proto-Indo-European": (),
    "Proto-Germanic": (),
    "Proto-West Germanic": (),
    "Greek": (),
    "German": ("High German",),
    "Norse": (),
    "Dutch": (),
    "Italian": (),
    "Spanish": (),
    "Frankish": (),
    "Low German": ("Old Saxon", "German Low German"),
    "Arabic": (),
    "East Asia": ("Chinese", "Japanese", "Mandarin", "Cantonese", "Hokkien", "Min Nan"),
    "Irish": (),
    "Scots": (),
    "Hebrew": (),
    "Portuguese": (),
    "Hindi": (),
    "Persian": (),
    "Sanskrit": (),
    "Proto-Celtic": (),
    "Proto-Italic": (),
    "Yiddish": (),
    "Russian": (),
    "Scottish Gaelic": (),
    "Gaulish": (),
    "Ottoman Turkish": ("Turkish",),
    "Swedish": (),
    "Afrikaans": (),
}
_BY_NAME = {name: language for language, more in LANGUAGES.items() for name in (language, *more)}
_STAGES = {
    *("Ancient", "Biblical", "Byzantine", "Classical", "Early", "Ecclesiastical", "Koine", "Late"),
    *("Medieval", "Middle", "Modern", "New", "Old", "Renaissance", "Vulgar"),
}


def language_of(name: str) -> str | None:
    """The language that a name counts as: Late Latin is Latin, and Middle English is none."""
    while name not in _BY_NAME:
        stage, _, name = name.partition(" ")
        if stage not in _STAGES:
            return None
    return _BY_NAME[name]


def by_word(rows: Iterable[Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """Each word's origins, from rows of a word and its origins with commas between."""
    split = cache(_split)
    return {word: origins for word, listed in rows if (origins := split(listed))}


def _split(listed: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in listed.split(",") if name.strip())


class Origins:
    """Each word's origins as one run of bytes. A dict of them would cost a worker 10 MB."""

    def __init__(self, lines: bytes = b"\n") -> None:
        self._lines = lines

    @classmethod
    def build(cls, origins: Mapping[str, Sequence[str]]) -> Self:
        lines = (
            f"{word}\t{','.join(origins[word])}\n" for word in sorted(origins) if origins[word]
        )
        return cls(("\n" + "".join(lines)).encode())

    def to_bytes(self) -> bytes:
        return zlib.compress(self._lines)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(zlib.decompress(data))

    def of(self, word: str) -> tuple[str, ...]:
        key = f"\n{word}\t".encode()
        start = self._lines.find(key)
        if start < 0:
            return ()
        start += len(key)
        return tuple(self._lines[start : self._lines.index(b"\n", start)].decode().split(","))

    def items(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for line in self._lines.decode().split("\n")[1:-1]:
            word, origins = line.split("\t")
            yield word, tuple(origins.split(","))
