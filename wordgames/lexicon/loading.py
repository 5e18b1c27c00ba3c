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
from typing import Any

from django.db import connection, models, transaction
from django.db.models import F, Value
from django.db.models.functions import Concat

from wordgames.core.batches import batches
from wordgames.lexicon import data_files, reports
from wordgames.lexicon.data_files import Rows
from wordgames.lexicon.history import update_rows
from wordgames.lexicon.models import (
    BlockedWord,
    Definition,
    GrimWord,
    LoadedList,
    Origin,
    Pronunciation,
    RudeWord,
    Theme,
    ThemeGroup,
    Translation,
    Word,
    World,
)


@dataclass(frozen=True)
class Source:
    name: str
    files: tuple[str, ...]  # patterns, under data/
    read: Callable[[Path], Rows]
    model: type[models.Model]
    columns: tuple[str, ...]  # the key first
    of_theme: bool = False  # whether the key follows its theme's path and a tab
    whole_rows: bool = False  # whether an admin's edit of one cell keeps the whole row
    in_editions: bool = True  # whether a change waits for an edition

    def digest(self, data: Path) -> str:
        digest = sha256()
        for path in sorted(path for pattern in self.files for path in data.glob(pattern)):
            digest.update(path.relative_to(data).as_posix().encode() + path.read_bytes())
        return digest.hexdigest()


SOURCES = (
    Source(
        "words",
        ("enable1.txt.gz", "tiers.tsv.gz"),
        data_files.words,
        Word,
        ("text", "tier", "everyday", "accepted", "in_enable"),
    ),
    Source(
        "blocked words",
        ("blocked-words.txt",),
        data_files.blocked,
        BlockedWord,
        ("text",),
        in_editions=False,
    ),
    Source("rude words", ("rude-words.txt",), data_files.rude, RudeWord, ("text",)),
    Source("grim words", ("grim-words.txt",), data_files.grim, GrimWord, ("text",)),
    Source(
        "definitions",
        ("definitions.tsv.gz",),
        data_files.definitions,
        Definition,
        (
            *("word", "kind", "pos", "text", "lemma", "example", "synonyms", "source", "gloss"),
            *("mature", "british", "american", "further"),
        ),
        whole_rows=True,  # A new example would not fit an admin's meaning.
        in_editions=False,
    ),
    Source(
        "pronunciations",
        ("pronunciations.tsv.gz",),
        data_files.pronunciations,
        Pronunciation,
        ("word", "ipa"),
        in_editions=False,
    ),
    Source(
        "origins", ("origins.tsv.gz",), data_files.origins, Origin, ("word", "origins", "edited")
    ),
    Source(
        "groups",
        ("themes/groups.toml",),
        data_files.groups,
        ThemeGroup,
        ("slug", "title", "title_es"),
    ),
    Source(
        "themes",
        ("themes/*/*.toml",),
        data_files.themes,
        Theme,
        ("path", "title", "words", "title_es", "senses"),
    ),
    Source(
        "translations",
        ("themes/*/*.toml",),
        data_files.translations,
        Translation,
        ("word", "spanish"),
        of_theme=True,
    ),
    Source(
        "worlds",
        ("worlds/*.toml",),
        data_files.worlds,
        World,
        ("slug", "title", "blurb", "position", "table", "words"),
    ),
)


def stale(data: Path) -> list[Source]:
    """The lists whose files have changed since they were last loaded."""
    loaded = dict(LoadedList.objects.values_list("name", "digest"))
    return [source for source in SOURCES if loaded.get(source.name) != source.digest(data)]


def load(data: Path) -> list[str]:
    """Load the lists that have changed since last time, and return their names."""
    changed = []
    for source in stale(data):
        rows = source.read(data)
        with transaction.atomic():
            base, _ = LoadedList.objects.select_for_update().get_or_create(name=source.name)
            before = json.loads(zlib.decompress(base.rows)) if base.rows else {}
            if rows != before:
                _merge(source, before, rows)
                changed.append(source.name)
                if source.model is BlockedWord:
                    reports.of_blocked_words().update(closed=True)
            base.digest, base.rows = source.digest(data), zlib.compress(json.dumps(rows).encode())
            base.save()
    return changed


def _merge(source: Source, before: Rows, after: Rows) -> None:
    table, (key_column, *columns) = source.model._default_manager, source.columns
    key_of = Concat("theme__path", Value("\t"), key_column) if source.of_theme else F(key_column)
    # Locked, since every cell of a changed row is written back.
    found = table.select_for_update(of=["self"]).values_list(key_of, "pk", *columns).iterator()
    stored = {key: (pk, row) for key, pk, *row in found}
    gone, updates = [], []
    for key in before.keys() & stored.keys():
        (pk, now), new = stored[key], after.get(key)
        old = before[key] + now[len(before[key]) :]  # A release may add columns.
        if new is None and now == old:
            gone.append(pk)
        elif new is not None and new != old and (now == old or not source.whole_rows):
            cells = zip(old, new, now, strict=True)
            updates.append((*(to if held == was else held for was, to, held in cells), pk))
    for batch in batches(gone):
        table.filter(pk__in=batch).delete()
    update_rows(source.model, columns, updates)
    _insert(source, {k: row for k, row in after.items() if k not in before and k not in stored})


def _insert(source: Source, rows: Rows) -> None:
    columns = source.columns
    fresh: list[tuple[Any, ...]] = [(key, *row) for key, row in rows.items()]
    if source.of_theme:
        themes = dict(Theme.objects.values_list("path", "pk"))
        split = ((*key.split("\t", 1), *row) for key, row in rows.items())
        fresh = [(themes[path], *rest) for path, *rest in split if path in themes]
        columns = ("theme_id", *columns)
    # Plain SQL: building 173,000 model objects would treble the first start.
    quote = connection.ops.quote_name
    names, marks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    table = quote(source.model._meta.db_table)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", fresh)
            return
        with (
            connection.wrap_database_errors,
            cursor.copy(f"COPY {table} ({names}) FROM STDIN") as copy,
        ):
            for row in fresh:
                copy.write_row(row)
        cursor.execute(f"ANALYZE {table}")  # Or the first requests are planned for an empty table.
