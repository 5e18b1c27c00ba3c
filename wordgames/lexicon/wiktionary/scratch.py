"""Lists by word, kept in a temporary file, since a word's entries may lie anywhere in a dump."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any


class Scratch:
    def __init__(self) -> None:
        # With no name, SQLite keeps 2 MB in memory and the rest in a file that dies with us.
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE rows (shelf TEXT, word TEXT, cells TEXT)")
        self._db.execute("CREATE INDEX by_word ON rows (shelf, word)")

    def add(self, shelf: str, rows: Iterable[Sequence[Any]]) -> None:
        """A row's first cell is its word."""
        self._db.executemany(
            "INSERT INTO rows VALUES (?, ?, ?)",
            ((shelf, word, json.dumps(cells)) for word, *cells in rows),
        )

    def get(self, shelf: str, word: str) -> list[list[Any]]:
        """The word's rows, in the order in which they came."""
        query = "SELECT cells FROM rows WHERE shelf = ? AND word = ? ORDER BY rowid"
        return [json.loads(cells) for (cells,) in self._db.execute(query, (shelf, word))]

    def words(self, shelf: str) -> Iterator[str]:
        query = "SELECT DISTINCT word FROM rows WHERE shelf = ? ORDER BY word"
        return (word for (word,) in self._db.execute(query, (shelf,)))

    def close(self) -> None:
        self._db.close()
