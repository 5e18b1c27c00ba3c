"""How the files in data/ are laid out as bytes."""

import gzip
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path


def lines(rows: Iterable[str]) -> bytes:
    return "".join(f"{row}\n" for row in rows).encode()


def rows_of(text: str) -> list[str]:
    """A list's rows, without comments and blank lines."""
    return [row for line in text.splitlines() if (row := line.partition("#")[0].strip())]


def write(path: Path, content: bytes) -> None:
    """Write the content, compressed if the name ends in .gz."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_compress(content) if path.suffix == ".gz" else content)


def holds(path: Path, content: bytes) -> bool:
    """Whether the file has this content.

    Compressed files are compared by what is inside, because builds of zlib pack it differently.
    """
    try:
        stored = path.read_bytes()
        return (gzip.decompress(stored) if path.suffix == ".gz" else stored) == content
    except (FileNotFoundError, gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _compress(content: bytes) -> bytes:
    # gzip.compress would stamp the operating system into the header in some Pythons.
    buffer = BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(content)
    return buffer.getvalue()
