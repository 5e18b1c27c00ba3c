"""Reads a whole dump into a scratch file, and only then changes the dictionary."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any

from django.db import models, transaction

from wordgames.core.vocabulary import Tier
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.history import Recorder, values_of
from wordgames.lexicon.models import ChangeSet, Definition, Origin, Pronunciation, Word
from wordgames.lexicon.senses import Sense as Stored
from wordgames.lexicon.senses import write_senses
from wordgames.lexicon.sensitive import is_mature
from wordgames.lexicon.unwanted import rude_now
from wordgames.lexicon.wiktionary.choosing import Choice, Known, choose
from wordgames.lexicon.wiktionary.dump import BadDump, Json, text_at
from wordgames.lexicon.wiktionary.senses import Sense, senses_of

SOURCE = "wiktionary"
SETTLED_SOURCES = ("admin", "model")
BATCH = 500  # words to a transaction, so that no player's move waits long


class Scratch:
    """Rows by word, in a temporary file, since a word's entries may lie anywhere in a dump."""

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


def import_entries(entries: Iterable[Json], saved: Callable[[int], object]) -> Counter[str]:
    """Imports them. Counts English `entries`, our `words` among them, and rows changed by table."""
    with closing(Scratch()) as scratch:
        counts = Counter(entries=_gather(entries, scratch))
        if not counts["entries"]:
            raise BadDump("has no English entries of a kaikki.org dump")
        columns = ("word", "source", "kind", "pos", "text", "lemma")
        scratch.add("definitions", Definition.objects.values_list(*columns).iterator())
        scratch.add("origins", Origin.objects.values_list("word", "origins", "edited").iterator())
        scratch.add("common", Word.objects.filter(tier=Tier.COMMON).values_list("text").iterator())
        words, look_up = scratch.words("senses"), partial(_known, scratch)
        # One entry of the history, though each batch is a transaction of its own.
        changes = Recorder(ChangeSet(by_command=True, reason="Imported a Wiktionary dump"))
        while batch := {word: choose(word, look_up) for word in islice(words, BATCH)}:
            counts.update(_save(changes, batch), words=len(batch))
            saved(len(batch))
    if changes.entry.pk and not changes.entry.size:
        changes.entry.delete()
    return counts


def _gather(entries: Iterable[Json], scratch: Scratch) -> int:
    blocked = blocked_now()
    unwanted = blocked | rude_now()
    ours = set(Word.objects.values_list("text", flat=True).iterator())
    ours -= blocked
    count = 0
    for entry in entries:
        word = text_at(entry, "word")
        if word and (entry.get("lang_code") or entry.get("lang")) in ("en", "English"):
            count += 1
            if word in ours:
                senses = senses_of(entry, blocked, unwanted)
                scratch.add("senses", ((word, *sense) for sense in senses if sense.lemma != word))
    return count


def _known(scratch: Scratch, word: str) -> Known:
    source, *current = next(iter(scratch.get("definitions", word)), [""])
    origins, edited = next(iter(scratch.get("origins", word)), ("", False))
    # Where our labels pick a common word's sense, the row still names the dictionary it is from.
    picked = bool(current and current[0] != Definition.Kind.PARTS and scratch.get("common", word))
    return Known(
        senses=[Sense(*cells) for cells in scratch.get("senses", word)],
        current=Sense(*current) if current else None,
        settled=picked or source in SETTLED_SOURCES,
        origins=origins,
        origins_settled=edited,
    )


@transaction.atomic
def _save(changes: Recorder, batch: dict[str, Choice]) -> dict[str, int]:
    """Stores a batch. It checks again which rows must stay, since an admin may be at work."""
    definitions = {
        word: {"source": SOURCE, "gloss": choice.gloss}
        | {name: getattr(choice.sense, name) for name in Sense._fields[:6]}
        | {"mature": is_mature(f"{choice.sense.text} {choice.gloss}")}
        | {"further": write_senses(Stored(s.pos, s.text, s.example) for s in choice.further)}
        for word, choice in batch.items()
        if choice.sense
    }
    origins = {word: {"origins": one.origins} for word, one in batch.items() if one.origins}
    sounds = {word: {"ipa": one.ipa} for word, one in batch.items() if one.ipa}
    changes.entry.save()
    counts = {
        "definitions": _write(
            changes, Definition, definitions, lambda row: row.source in SETTLED_SOURCES
        ),
        "origins": _write(changes, Origin, origins, lambda row: row.edited),
        # Nothing marks an admin's pronunciation, so only the gaps are filled.
        "pronunciations": _write(changes, Pronunciation, sounds, lambda row: True),
    }
    changes.entry.save()
    return counts


def _write(
    changes: Recorder,
    model: type[models.Model],
    rows: dict[str, dict[str, Any]],
    stays: Callable[[Any], bool],
) -> int:
    table: Any = model._default_manager
    stored, before = table.select_for_update().in_bulk(rows, field_name="word"), changes.entry.size
    changes.save(
        model(pk=row and row.pk, **(values_of(row) if row else {"word": word}) | cells)
        for word, cells in rows.items()
        if (row := stored.get(word)) is None or not stays(row)
    )
    return changes.entry.size - before
