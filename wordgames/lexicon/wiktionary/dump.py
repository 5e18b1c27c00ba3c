"""Reads a dump a line at a time, plain or gzipped, and knows nothing of what a line means."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from typing import IO, Any

Json = dict[str, Any]

LONGEST_LINE = 8_000_000  # characters
PATIENCE = 100  # A file that opens with this many bad lines is something else.
_OTHER_ARCHIVES = {b"BZh": "bzip2", b"\xfd7zXZ": "xz", b"PK\x03\x04": "zip", b"(\xb5/\xfd": "zstd"}


class BadDump(Exception):
    """The file as a whole can't be used. The message follows the file's name."""


def records(file: io.BufferedReader, skip: Callable[[int, str], object]) -> Iterator[Json]:
    """Each line's object. `skip` is told the number and the fault of every other line."""
    number, any_good = 0, False
    try:
        for number, line in enumerate(_lines(_text(file)), 1):
            if line is not None and not line.strip():
                continue
            record = _parse(line)
            if isinstance(record, dict):
                any_good = True
                yield record
            elif any_good or number < PATIENCE:
                skip(number, record)
            else:
                raise BadDump(f"is not JSON Lines: none of its first {number} lines is an object")
    except EOFError:
        raise BadDump(f"is cut short after line {number:,}. Download it again") from None
    except (gzip.BadGzipFile, zlib.error, UnicodeError) as error:
        raise BadDump(f"is damaged after line {number:,} ({error}). Download it again") from None


def _text(file: io.BufferedReader) -> IO[str]:
    start = file.peek(8)
    for mark, name in _OTHER_ARCHIVES.items():
        if start.startswith(mark):
            raise BadDump(f"is a {name} archive. Unpack it, or use gzip")
    plain: Any = gzip.GzipFile(fileobj=file) if start.startswith(b"\x1f\x8b") else file
    # PowerShell's `>` writes UTF-16.
    return io.TextIOWrapper(plain, json.detect_encoding(plain.peek(4)), errors="surrogateescape")


def _lines(text: IO[str]) -> Iterator[str | None]:
    """Each line, or None for one that is too long, which is never held whole."""
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) <= LONGEST_LINE or line.endswith("\n"):
            yield line
            continue
        while line and not line.endswith("\n"):
            line = text.readline(65_536)
        yield None


def _parse(line: str | None) -> Json | str:
    """The object, or what is wrong."""
    if line is None:
        return f"is longer than {LONGEST_LINE:,} characters"
    try:
        record = json.loads(line.lstrip("\ufeff").encode())
    except UnicodeError:
        return "is not UTF-8"
    except (ValueError, RecursionError):
        return "is not JSON"
    return record if isinstance(record, dict) else "is not a JSON object"


def text_at(record: Json, key: str) -> str:
    """A field's text, or "" if it is missing or of another type. The next two do so for lists."""
    value = record.get(key)
    return _clean(value) if isinstance(value, str) else ""


def texts_at(record: Json, key: str) -> list[str]:
    return [_clean(item) for item in _list(record, key) if isinstance(item, str)]


def objects_at(record: Json, key: str) -> list[Json]:
    return [item for item in _list(record, key) if isinstance(item, dict)]


def _list(record: Json, key: str) -> list[Any]:
    value = record.get(key)
    return value if isinstance(value, list) else []


def _clean(text: str) -> str:
    """Drops NULs and half surrogate pairs, which JSON can spell and a database refuses."""
    return text.replace("\0", "").encode(errors="ignore").decode().strip()
