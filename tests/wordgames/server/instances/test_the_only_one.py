"""One instance on SQLite, killed in a rush and started again."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from instances import Instance
from load import killing, ledger
from load.crowd import Rush
from load.store import Store

from puzzles.wordfren.pack_format import decode
from tests.support.processes import give_static_files

pytestmark = pytest.mark.once

# Each spoils one more player's rows.
SPOILERS = (
    "DELETE FROM puzzles_move WHERE round_id = '{id}' AND number = 8",
    """INSERT INTO puzzles_move (round_id, number, ms, sent, outcome)
        SELECT round_id, 9, ms, sent, outcome FROM puzzles_move
        WHERE round_id = '{id}' AND number = 8""",
    "UPDATE puzzles_move SET outcome = json_set(outcome, '$.points', 1) WHERE round_id = '{id}'",
    """UPDATE accounts_result SET facts = json_set(facts, '$.points', 1)
        WHERE id = (SELECT result_id FROM puzzles_round WHERE id = '{id}')""",
    "DELETE FROM rolls_roll WHERE word = '{word}'",
    "UPDATE accounts_result SET score = '1' WHERE facts->>'word' = '{word}'",
)


def unpack(store):
    with closing(sqlite3.connect(store.file)) as database, database:
        for round_id, packed in store.run(
            "SELECT id, packed FROM puzzles_round WHERE packed NOTNULL"
        ):
            database.executemany(
                "INSERT INTO puzzles_move (round_id, number, ms, sent, outcome) VALUES (?,?,?,?,?)",
                [(round_id, *row[1:4], json.dumps(row.outcome)) for row in decode(packed)],
            )
        database.execute("UPDATE puzzles_round SET packed = NULL")


def test_all_that_was_acknowledged_is_there_once(new_site, plans):
    store = Store(new_site("sqlite").home)
    give_static_files(store.home)
    with Instance(store.home) as site:
        store.forget_puzzles()
        rush = Rush(24, within=5, pace=0.15)
        report = killing.rush_with_kills(site.address, site, store, plans, rush, [killing.ROLLS])

    assert report.tally.failures, "The kill went unnoticed"
    assert report.errors == []
    assert all(len(receipt.moves) == 8 and receipt.word for receipt in report.receipts)
    assert ledger.discrepancies(store, report.receipts) == []
    assert store.run("SELECT count(DISTINCT puzzle_id) FROM puzzles_round") == [(1,)]
    assert "Traceback" not in site.log.read_text()

    # One move more than was acknowledged is a fault, unless it is the word that was told late.
    *moves, (last, _) = report.receipts[-1].moves
    assert ledger.discrepancies(store, [replace(report.receipts[-1], moves=moves)])
    assert not ledger.discrepancies(store, [replace(report.receipts[-1], moves=moves, late=last)])

    unpack(store)
    assert ledger.discrepancies(store, report.receipts) == []
    for spoiler, receipt in zip(SPOILERS, report.receipts, strict=False):
        store.run(spoiler.format(id=receipt.round_id.replace("-", ""), word=receipt.word))
        assert ledger.discrepancies(store, [receipt]), spoiler
