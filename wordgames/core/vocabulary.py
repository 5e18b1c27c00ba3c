"""The word lists of one edition, as the engines are handed them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any

from wordgames.core.graph import WordGraph
from wordgames.core.origins import Origins


class Tier(IntEnum):
    """How familiar a word is. The numbers are stored, in word graphs and in the database."""

    COMMON = 1
    UNCOMMON = 2
    RARE = 3
    EPIC = 4
    LEGENDARY = 5

    @property
    def label(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Theme:
    path: str  # animals/birds
    title: str
    words: tuple[str, ...]  # lower case and sorted
    group: str = ""  # the title of its group: Animals
    title_es: str = ""
    group_es: str = ""
    spanish: Mapping[str, str] = field(default_factory=dict)  # by word, as it is spelled


@dataclass(frozen=True)
class World:
    slug: str
    title: str
    blurb: str
    table: str  # of letter weights: gentle, mixed or harsh
    words: tuple[str, ...]  # accepted and sorted


def themes_from(rows: Iterable[Mapping[str, Any]]) -> dict[str, Theme]:
    """An edition's or a draft's themes, by path."""
    return {row["path"]: Theme(**{**row, "words": tuple(row["words"])}) for row in rows}


def worlds_from(rows: Iterable[Mapping[str, Any]]) -> dict[str, World]:
    """An edition's or a draft's worlds, by slug, in the order in which they open."""
    return {row["slug"]: World(**{**row, "words": tuple(row["words"])}) for row in rows}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    accepted: WordGraph  # what WordFren takes, valued by tier; it has no blocked word
    enable: WordGraph  # the whole of ENABLE1, blocked words included
    common: frozenset[str]  # the common tier, less the rude and grim words
    everyday: frozenset[str]  # the most familiar part of `common`
    blocked: frozenset[str]
    rude: frozenset[str]
    themes: Mapping[str, Theme]  # by path, sorted
    origins: Origins = field(default_factory=Origins)
    worlds: Mapping[str, World] = field(default_factory=dict)  # by slug, in order
    grim: frozenset[str] = frozenset()

    def tier(self, word: str) -> Tier | None:
        value = self.accepted.value(word)
        return Tier(value) if value else None

    @cached_property
    def unwanted(self) -> frozenset[str]:
        """Words that the site must never spell of its own accord."""
        return self.blocked | self.rude

    @cached_property
    def unoffered(self) -> frozenset[str]:
        """Words that the site never plants, hints at, features or names.

        Unlike an unwanted word, a grim one may lie inside another, as in SKILL.
        """
        return self.unwanted | self.grim
