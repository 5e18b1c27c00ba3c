"""Describes how the draft of the word lists differs from an edition, for the admin."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any, Self

from wordgames.core.vocabulary import Theme, Tier, Vocabulary, World, themes_from, worlds_from
from wordgames.lexicon.drafts import Draft

MOST_SHOWN = 100


@dataclass(frozen=True)
class Change:
    title: str
    count: int
    shown: list[str]

    @property
    def more(self) -> int:
        return self.count - len(self.shown)


@dataclass(frozen=True)
class Preview:
    """A coming puzzle as publishing would store it."""

    title: str
    status: str
    altered: bool
    words: list[str]
    rows: list[list[tuple[str, bool]]]  # each letter, and whether it is in one of the words

    @classmethod
    def of(
        cls, title: str, stored: bool, how: str, rows: Iterable[str], cells: Mapping[str, Any]
    ) -> Self:
        """Builds a preview. `how` says how it differs from the `stored`; `cells` are by word."""
        lit = {cell for path in cells.values() for cell in path}
        status = f"Would change: {how}" if how else "Unchanged" if stored else "Not stored yet"
        letters = [
            [(letter.upper(), (row, column) in lit) for column, letter in enumerate(line)]
            for row, line in enumerate(rows)
        ]
        return cls(title, status, bool(how), sorted(cells), letters)


def changes(old: Vocabulary, draft: Draft) -> list[Change]:
    listed = ((title, sorted(items)) for title, items in _differences(old, draft))
    return [Change(title, len(items), items[:MOST_SHOWN]) for title, items in listed if items]


def word_changes(old: Iterable[str], new: Iterable[str]) -> str:
    """Describes a change of words, as in "adds heron; drops crow, owl"."""
    before, after = set(old), set(new)
    parts = (("adds", after - before), ("drops", before - after))
    return "; ".join(f"{verb} {', '.join(sorted(words))}" for verb, words in parts if words)


def translation_changes(
    old: Mapping[str, str], new: Mapping[str, str], words: Iterable[str]
) -> str:
    """Describes a change of translations, as in "translates crane as grulla (was grúa)"."""
    edits = [
        f"{word} as {new.get(word) or 'nothing'}" + (f" (was {old[word]})" if old.get(word) else "")
        for word in sorted(words)
        if old.get(word, "") != new.get(word, "")
    ]
    return f"translates {', '.join(edits)}" if edits else ""


def _differences(old: Vocabulary, draft: Draft) -> Iterator[tuple[str, Iterable[str]]]:
    """Yields each kind of change with its items, once: a blocked word is not also removed."""
    blocked, rude = draft.blocked, frozenset(draft.lists["rude"])
    yield "Blocked (already in force)", blocked - old.blocked
    yield "No longer blocked", old.blocked - blocked
    yield "Marked rude", rude - old.rude
    yield "No longer rude", old.rude - rude
    grim = frozenset(draft.lists["grim"])
    yield "Marked grim", grim - old.grim
    yield "No longer grim", old.grim - grim
    yield from _words(dict(old.accepted.items()), draft.accepted, blocked | old.blocked)
    everyday, common = set(draft.lists["everyday"]), old.common.intersection(draft.lists["common"])
    yield "Marked everyday", (everyday - old.everyday) & common
    yield "No longer everyday", (old.everyday - everyday) & common
    dealt = set(old.enable).symmetric_difference(draft.enable)
    yield "Added to RWGdle’s list", (word for word in dealt if word not in old.enable)
    yield "Removed from RWGdle’s list", (word for word in dealt if word in old.enable)
    yield "Origins changed", _origins(dict(old.origins.items()), draft.origins)
    yield from _themes(old.themes, themes_from(draft.lists["themes"]))
    usable = draft.accepted.keys() - rude - grim
    worlds = {
        slug: replace(world, words=tuple(word for word in world.words if word in usable))
        for slug, world in old.worlds.items()
    }
    yield from _worlds(worlds, worlds_from(draft.lists["worlds"]))


def _words(
    old: Mapping[str, int], new: Mapping[str, int], told: Set[str]
) -> Iterator[tuple[str, Iterable[str]]]:
    def label(tiers: Mapping[str, int], word: str) -> str:
        return Tier(tiers[word]).label

    added = (word for word in new if word not in old and word not in told)
    moved = (word for word, tier in new.items() if old.get(word, tier) != tier)
    yield "Words added", (f"{word} ({label(new, word)})" for word in added)
    yield "Words removed", (word for word in old if word not in new and word not in told)
    yield "Tiers changed", (f"{word}: {label(old, word)} → {label(new, word)}" for word in moved)


def _origins(old: Mapping[str, Sequence[str]], new: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for word in old.keys() | new.keys():
        before, after = (", ".join(each.get(word, ())) or "none" for each in (old, new))
        if before != after:
            yield f"{word}: {before} → {after}"


def _themes(
    old: Mapping[str, Theme], new: Mapping[str, Theme]
) -> Iterator[tuple[str, Iterable[str]]]:
    edited = (path for path in old.keys() & new.keys() if old[path] != new[path])
    yield "Themes added", new.keys() - old.keys()
    yield "Themes removed", old.keys() - new.keys()
    yield "Themes edited", (f"{path}: {_theme_edits(old[path], new[path])}" for path in edited)


def _theme_edits(old: Theme, new: Theme) -> str:
    edits = (
        f"is now called “{new.title}”" if new.title != old.title else "",
        f"its group is now “{new.group}”" if new.group != old.group else "",
        f"its Spanish title is now “{new.title_es}”" if new.title_es != old.title_es else "",
        f"its group in Spanish is now “{new.group_es}”" if new.group_es != old.group_es else "",
        word_changes(old.words, new.words),
        translation_changes(old.spanish, new.spanish, new.words),
    )
    return "; ".join(filter(None, edits))


def _worlds(
    old: Mapping[str, World], new: Mapping[str, World]
) -> Iterator[tuple[str, Iterable[str]]]:
    edited = (slug for slug in old.keys() & new.keys() if old[slug] != new[slug])
    yield "Worlds added", new.keys() - old.keys()
    yield "Worlds removed (those who opened them keep them)", old.keys() - new.keys()
    yield (
        "Worlds edited (boards already played stay as they are)",
        (f"{slug}: {_world_edits(old[slug], new[slug])}" for slug in edited),
    )
    if [slug for slug in old if slug in new] != [slug for slug in new if slug in old]:
        yield "Worlds reordered", [" → ".join(new)]


def _world_edits(old: World, new: World) -> str:
    edits = (
        f"is now called “{new.title}”" if new.title != old.title else "",
        f"its blurb is now “{new.blurb}”" if new.blurb != old.blurb else "",
        f"its letter table is now {new.table}" if new.table != old.table else "",
        word_changes(old.words, new.words),
    )
    return "; ".join(filter(None, edits))
