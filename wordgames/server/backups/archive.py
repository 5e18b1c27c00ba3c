"""The backup file, as gzipped JSON lines: a header, each table's heading and rows, a checksum."""

import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from hashlib import sha256
from typing import IO, Any

from wordgames.server.backups.errors import BackupError, Damaged

FORMAT = 1
LONGEST_LINE = 256 * 2**20
_OPENING = b'{"wordgames_backup":'
_CLOSING = b'{"sha256":'

Rows = list[Any]  # Each is a sequence of cells.
Migration = tuple[str, str]  # an app and a name


@dataclass(frozen=True)
class Header:
    made_at: datetime
    migrations: list[Migration]


@dataclass(frozen=True)
class Heading:
    table: str
    columns: list[str]
    last_id: int  # The highest ever given out, though its row may be gone.


class Writer:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        # Higher levels take twice as long to save a tenth.
        self._stream = gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0)
        self._digest = sha256()
        made_at, migrations = header.made_at.isoformat(), header.migrations
        self._line({"wordgames_backup": FORMAT, "made_at": made_at, "migrations": migrations})

    def begin(self, heading: Heading) -> None:
        self._line(asdict(heading))

    def add(self, rows: Rows) -> None:
        self._line(rows)

    def finish(self) -> None:
        self._line({"sha256": self._digest.hexdigest()})

    def close(self) -> None:
        self._stream.close()

    def _line(self, value: object) -> None:
        line = json.dumps(value, separators=(",", ":"), check_circular=False).encode() + b"\n"
        if len(line) > LONGEST_LINE:  # It could never be restored.
            raise BackupError(f"Some rows come to more than {LONGEST_LINE >> 20} MB together.")
        self._digest.update(line)
        self._stream.write(line)


def looks_like_backup(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        return gzip.GzipFile(fileobj=file, mode="rb").read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def verify(file: IO[bytes]) -> Header:
    """Read the whole file, and give its header if nothing is amiss."""
    file.seek(0)
    if not (start := file.read(16)):
        raise BackupError("The file is empty.")
    if not start.startswith(b"\x1f\x8b"):
        kind = "an SQLite database" if start == b"SQLite format 3\0" else "something else"
        raise BackupError(f"The file is not one that `backup` wrote, but {kind}.")
    lines = _lines(file)
    match _parse(next(lines)):  # First, since a later format may end in another way.
        case {"wordgames_backup": int(version)} if version > FORMAT:
            raise BackupError(
                f"The backup is from a newer release of Wordgames (format {version}). "
                "Upgrade, then restore it."
            )
        case {"wordgames_backup": 1, "made_at": str(made_at), "migrations": list(migrations)}:
            header = _header(made_at, migrations)
        case _:
            raise Damaged("its header can't be read")
    for _ in lines:
        pass
    return header


def contents(file: IO[bytes]) -> Iterator[Heading | Rows]:
    """Each table's heading, followed by its rows in batches."""
    lines = _lines(file)
    next(lines)
    for line in lines:
        match _parse(line):
            case list(rows):
                yield rows
            case {"table": str(table), "columns": list(columns), "last_id": int(last_id)} if (
                0 <= last_id < 2**62
            ):
                yield Heading(table, list(map(str, columns)), last_id)
            case _:
                raise Damaged("a line is neither a table's heading nor its rows")


def _header(made_at: str, migrations: list[Any]) -> Header:
    try:
        moment = datetime.fromisoformat(made_at)
        if moment.tzinfo:
            return Header(moment, [(str(app), str(name)) for app, name in migrations])
    except (TypeError, ValueError):
        pass
    raise Damaged("its header can't be read")


def _parse(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise Damaged("a line is not JSON") from None


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    """Every line before the checksum. It ends quietly only if they match that."""
    file.seek(0)
    digest = sha256()
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as stream:
            if stream.read(len(_OPENING)) != _OPENING:
                raise BackupError("The file is not one that `backup` wrote, or it is damaged.")
            line = _OPENING + stream.readline(LONGEST_LINE)
            while not line.startswith(_CLOSING):
                if len(line) >= LONGEST_LINE and not line.endswith(b"\n"):
                    raise Damaged(f"a line is longer than {LONGEST_LINE >> 20} MB")
                if not line.endswith(b"\n"):
                    raise EOFError
                digest.update(line)
                yield line
                line = stream.readline(LONGEST_LINE)
            if stream.read(1) or _parse(line) != {"sha256": digest.hexdigest()}:
                raise Damaged("its contents don't match their checksum")
    except EOFError:
        raise Damaged("it stops before its end") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Damaged("its contents don't match their checksum") from None
