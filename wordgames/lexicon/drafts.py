"""Reads the lists as they stand in the database (the draft), and publishes them as an edition."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from typing import Any

from django.db import connection
from django.utils import timezone

from wordgames import sql
from wordgames.core.graph import WordGraph
from wordgames.core.origins import Origins, OriginsByWord, by_word
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import (
    Edition,
    Origin,
    Theme,
    ThemeGroup,
    Translation,
    Word,
    World,
)
from wordgames.lexicon.theme_checks import check_spanish
from wordgames.lexicon.unwanted import grim_now, rude_now

# The ORM would spend most of a draft's time on turning these numbers into booleans.
_WORDS = f"SELECT text, tier, everyday, accepted, in_enable FROM {Word._meta.db_table}"


@dataclass(frozen=True)
class Draft:
    accepted: dict[str, int]  # word: tier
    enable: list[str]
    lists: dict[str, Any]  # the small lists, as an edition stores them
    origins: OriginsByWord = field(default_factory=dict)

    @property
    def blocked(self) -> frozenset[str]:
        return frozenset(self.lists["blocked"])


def read_draft() -> Draft:
    with _one_moment():
        blocked = blocked_now()
        rude, grim = rude_now(), grim_now()
        words = sorted(sql.rows(_WORDS))
        themes = _themes(blocked | rude, grim)
        worlds = list(World.objects.values("slug", "title", "blurb", "table", "words"))
        origins = by_word(Origin.objects.values_list("word", "origins"))
    accepted = {text: tier for text, tier, _, taken, _ in words if taken and text not in blocked}
    common = common_words(accepted, rude | grim)
    lists = {
        "blocked": sorted(blocked),
        "rude": sorted(rude),
        "grim": sorted(grim),
        "common": sorted(common),
        "everyday": [text for text, _, everyday, _, _ in words if everyday and text in common],
        "themes": themes,
        "worlds": [
            world | {"words": sorted((accepted.keys() & world["words"].split()) - rude - grim)}
            for world in worlds
        ],
    }
    return Draft(accepted, [text for text, *_, in_enable in words if in_enable], lists, origins)


def common_words(accepted: Mapping[str, int], unoffered: Set[str]) -> set[str]:
    """The words that may be planted, and may cascade."""
    return {text for text, tier in accepted.items() if tier == Tier.COMMON} - unoffered


@contextmanager
def _one_moment() -> Iterator[None]:
    """A read-only snapshot: it sees no edit that is made meanwhile, and keeps no writer waiting."""
    if connection.in_atomic_block:  # It is too late to choose.
        yield
        return
    # `atomic` would take SQLite's write lock, and give PostgreSQL a new snapshot for each query.
    steady = " ISOLATION LEVEL REPEATABLE READ" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{steady}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _themes(unwanted: frozenset[str], grim: frozenset[str]) -> list[dict[str, Any]]:
    """The themes as an edition stores them. A word whose translation is now unfit stays English."""
    groups = {group.slug: group for group in ThemeGroup.objects.all()}
    spanish: dict[int, dict[str, str]] = defaultdict(dict)
    for theme_id, word, text in Translation.objects.values_list("theme", "word", "spanish"):
        if not check_spanish(word, text, unwanted):
            spanish[theme_id][word] = text
    themes = []
    for theme in sorted(Theme.objects.all(), key=lambda theme: theme.path):
        group = groups.get(theme.path.partition("/")[0], ThemeGroup())
        words, known = sorted(set(theme.words.split()) - unwanted - grim), spanish[theme.pk]
        themes.append(
            {
                "path": theme.path,
                "title": theme.title,
                "title_es": theme.title_es,
                "group": group.title,
                "group_es": group.title_es,
                "words": words,
                "spanish": {word: known[word] for word in words if word in known},
            }
        )
    return themes


def publish(draft: Draft, census: dict[str, Any], starts_on: date) -> int | None:
    """Store an edition and return its id, or None if the latest one is the same and as early."""
    content = [draft.accepted, draft.enable, draft.lists, draft.origins, census]
    digest = sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    latest = Edition.objects.only("digest", "starts_on").order_by("pk").last()
    if latest and latest.digest == digest and latest.starts_on <= starts_on:
        return None
    edition = Edition.objects.create(
        starts_on=starts_on,
        published_at=timezone.now(),
        digest=digest,
        lists=draft.lists,
        census=census,
        accepted_graph=WordGraph.build(draft.accepted).to_bytes(),
        enable_graph=WordGraph.build(dict.fromkeys(draft.enable, 1)).to_bytes(),
        origins=Origins.build(draft.origins).to_bytes(),
    )
    return edition.pk
