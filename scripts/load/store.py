"""A running site's database, read in plain SQL by a process that may be set up for another."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg

from puzzles.wordfren import pack_format


@dataclass(frozen=True)
class Store:
    """A site's database. An empty URL means the SQLite file in the home folder."""

    home: Path
    url: str = ""

    @property
    def file(self) -> Path:
        return self.home / "wordgames.sqlite3"

    def run(self, statement: str) -> list[tuple[Any, ...]]:
        connection: Any = (
            psycopg.connect(self.url, autocommit=True)
            if self.url
            else sqlite3.connect(self.file, timeout=60, isolation_level=None)
        )
        with closing(connection):
            cursor = connection.execute(statement)
            return list(cursor.fetchall()) if cursor.description else []

    def count(self, table: str) -> int:
        return int(self.run(f"SELECT count(*) FROM {table}")[0][0])

    def moves(self) -> list[tuple[Any, str, int]]:
        """Each move's round, what was sent and its points, in order, whether packed or not."""
        found = self.run("SELECT round_id, number, sent, outcome->>'points' FROM puzzles_move")
        for round_id, packed in self._packs():
            found += [
                (round_id, row.number, row.sent, row.outcome["points"])
                for row in pack_format.decode(packed)
            ]
        found.sort(key=lambda move: move[1])
        return [(round_id, sent, int(points)) for round_id, _, sent, points in found]

    def _packs(self) -> list[tuple[Any, ...]]:
        """A site of the first release has no such column."""
        if not self.run("SELECT 1 FROM django_migrations WHERE name = '0006_packed_moves'"):
            return []
        return self.run("SELECT id, packed FROM puzzles_round WHERE packed IS NOT NULL")

    def count_moves(self) -> int:
        """How many moves the rounds have taken, whether or not they are still rows."""
        return int(self.run("SELECT coalesce(sum(next_number - 1), 0) FROM puzzles_round")[0][0])

    def forget_puzzles(self) -> None:
        """Deletes stored puzzles, since `serve` stores the coming days' as it starts."""
        for table in ("puzzles_wordfrenpuzzle", "puzzles_wordsearch"):
            self.run(f"DELETE FROM {table}")

    def size(self) -> int:
        """Bytes of rows and indexes, without the room that old versions of rows have left."""
        if self.url:
            self.run("VACUUM FULL")
            return int(self.run("SELECT pg_database_size(current_database())")[0][0])
        pages = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return int(self.run(f"SELECT (page_count - freelist_count) * page_size FROM {pages}")[0][0])
