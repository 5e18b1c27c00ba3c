"""The file's reader, which needs no database."""

import gzip
from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.apps import apps
from django.db.migrations.loader import MigrationLoader

from wordgames.server.backups import archive, tables
from wordgames.server.backups.errors import BackupError

HEADER = archive.Header(datetime(2026, 1, 2, 3, 4, 5, 6, UTC), [("lexicon", "0001_initial")])
PARTS = [archive.Heading("words", ["id", "text"], 7), [[1, "año\n"], [2, None]]]


def written():
    file = BytesIO()
    writer = archive.Writer(file, HEADER)
    writer.begin(PARTS[0])
    writer.add(PARTS[1])
    writer.finish()
    writer.close()
    return file.getvalue()


def read(raw):
    return archive.verify(BytesIO(raw)), list(archive.contents(BytesIO(raw)))


def test_it_reads_what_was_written():
    assert read(written()) == (HEADER, PARTS)


def test_every_truncation_is_refused():
    raw = written()
    for length in range(len(raw)):
        with pytest.raises(BackupError):
            archive.verify(BytesIO(raw[:length]))


def test_no_flipped_bit_changes_what_is_read():
    raw, refused = written(), 0
    for bit in range(8 * len(raw)):
        flipped = bytearray(raw)
        flipped[bit // 8] ^= 1 << bit % 8
        try:
            assert read(bytes(flipped)) == (HEADER, PARTS)  # gzip's own date, for one
        except BackupError:
            refused += 1
    assert refused > 8 * (len(raw) - 12)


def edited(old, new):
    return gzip.compress(gzip.decompress(written()).replace(old, new))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "is empty"),
        (b"SQLite format 3\0...", "an SQLite database"),
        (b"word,clue\n", "not one that `backup` wrote"),
        (gzip.compress(b"word,clue\n" * 9), "not one that `backup` wrote"),
        (edited(b"[2,", b"[3,"), "checksum"),
        (written() + written(), "checksum"),
        (written() + b"more", "checksum"),
        (gzip.compress(gzip.decompress(written()).rpartition(b'{"sha')[0]), "stops before its end"),
        (edited(b'backup":1', b'backup":2'), "newer release"),
        (edited(b"2026-", b"then"), "header"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(raw, cause):
    with pytest.raises(BackupError, match=cause):
        archive.verify(BytesIO(raw))


def test_every_column_of_every_model_is_backed_up():
    found = tables.tables_after(tables.steps_to(MigrationLoader(None).disk_migrations))
    assert {name: set(table.columns) for name, table in found.items()} == {
        model._meta.db_table: {field.column for field in model._meta.concrete_fields}
        for model in apps.get_models(include_auto_created=True)
    }
