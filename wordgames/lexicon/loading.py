"""Seeds the database from `data/`, and brings in a newer `data/` without undoing admins' edits.

It is a three-way merge. A shipped change is made only where the database still holds what was
shipped before, so whatever an admin added, changed or deleted stays so.
"""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from django.db import connection, models, transaction

from wordgames.lexicon import shipped
from wordgames.lexicon.models import (
    BlockedWord,
    Definition,
    LoadedList,
    Origin,
    Pronunciation,
    RudeWord,
    Theme,
    ThemeGroup,
    Word,
)
from wordgames.lexicon.shipped import Rows


@dataclass(frozen=True)
class Source:
    name: str
    files: tuple[str, ...]  # patterns, under data/
    read: Callable[[Path], Rows]
    model: type[models.Model]
    columns: tuple[str, ...]  # the key first

    def digest(self, data: Path) -> str:
        digest = sha256()
        for path in sorted(path for pattern in self.files for path in data.glob(pattern)):
            digest.update(path.relative_to(data).as_posix().encode() + path.read_bytes())
        return digest.hexdigest()


SOURCES = (
    Source(
        "words",
        ("enable1.txt.gz", "tiers.tsv.gz"),
        shipped.words,
        Word,
        ("text", "tier", "everyday", "accepted", "in_enable"),
    ),
    Source("blocked words", ("blocked-words.txt",), shipped.blocked, BlockedWord, ("text",)),
    Source("rude words", ("rude-words.txt",), shipped.rude, RudeWord, ("text",)),
    Source(
        "definitions",
        ("definitions.tsv.gz",),
        shipped.definitions,
        Definition,
        ("word", "kind", "pos", "text", "lemma", "example", "synonyms", "source", "gloss"),
    ),
    Source(
        "pronunciations",
        ("pronunciations.tsv.gz",),
        shipped.pronunciations,
        Pronunciation,
        ("word", "ipa"),
    ),
    Source("origins", ("origins.tsv.gz",), shipped.origins, Origin, ("word", "origins", "edited")),
    Source("groups", ("themes/groups.toml",), shipped.groups, ThemeGroup, ("slug", "title")),
    Source("themes", ("themes/*/*.toml",), shipped.themes, Theme, ("path", "title", "words")),
)


def load(data: Path) -> list[str]:
    """Load the lists that have changed since last time, and return their names."""
    loaded = dict(LoadedList.objects.values_list("name", "digest"))
    stale = [source for source in SOURCES if loaded.get(source.name) != source.digest(data)]
    for source in stale:
        rows = source.read(data)
        with transaction.atomic():
            base, _ = LoadedList.objects.select_for_update().get_or_create(name=source.name)
            _merge(source, json.loads(zlib.decompress(base.rows)) if base.rows else {}, rows)
            base.digest, base.rows = source.digest(data), zlib.compress(json.dumps(rows).encode())
            base.save()
    return [source.name for source in stale]


def _merge(source: Source, before: Rows, after: Rows) -> None:
    table, (key_column, *columns) = source.model._default_manager, source.columns
    stored = {key: row for key, *row in table.values_list(*source.columns).iterator()}
    for key in before.keys() & stored.keys():
        old, new, now = before[key], after.get(key), stored[key]
        if new is None and now == old:
            table.filter(**{key_column: key}).delete()
        elif new is not None and new != old:
            cells = zip(columns, old, new, now, strict=True)
            changes = {column: to for column, was, to, held in cells if held == was}
            table.filter(**{key_column: key}).update(**changes)
    fresh = [(key, *row) for key, row in after.items() if key not in before and key not in stored]
    # Plain SQL: building 173,000 model objects would treble the first start.
    quote = connection.ops.quote_name
    names, marks = ", ".join(map(quote, source.columns)), ", ".join(["%s"] * len(source.columns))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(source.model._meta.db_table)} ({names}) VALUES ({marks})", fresh
        )
