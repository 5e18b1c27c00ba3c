"""The maker's list as a table that its teacher can correct."""

import json
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from puzzles.wordsearch.clues import suggest
from puzzles.wordsearch.maker import Order
from puzzles.wordsearch.reader.word_lists import WordList, list_of
from wordgames.core.phrases import Complaint, Phrase
from wordgames.lexicon.tables import Row
from wordgames.lexicon.tables.checking import MOST_COLUMNS, CheckRow, CheckTable
from wordgames.lexicon.tables.corrections import to_check

ROLES = {"word": _("word"), "clue": _("clue")}
_LONGEST_KEPT = 40_000  # characters


def table_of(listed: WordList) -> CheckTable:
    rows, last = [], Row(0, {})
    for word in listed.words:
        last = next((row for row in listed.rows if row.cells["word"] == word), None) or next(
            (row for row in listed.rows if word in row.cells["word"]), last._replace(spare=())
        )
        rows.append(last._replace(cells={"word": word, "clue": listed.clues.get(word, "")}))
    return to_check(rows, listed.left_out, list(ROLES), ROLES)


def list_in(table: CheckTable) -> WordList:
    """The ticked rows, with no guessing. Several columns may hold words. Raises `Complaint`."""
    if "word" not in table.roles:
        raise Complaint("Choose which column holds the words.")
    rows = [
        Row(number, {"word": word, "clue": " ".join(table.cells(row, "clue"))})
        for number, row in enumerate(table.rows, 1)
        if row.used
        for word in table.cells(row, "word") or [""]
    ]
    return list_of(rows)


def with_suggestions(table: CheckTable) -> tuple[CheckTable, list[str]]:
    """The table with its empty clues filled, and the words that still have none."""
    if table.roles.count("word") > 1:
        table = table_of(list_in(table))
    roles = list(table.roles)
    if "clue" not in roles:
        roles = [*roles[: MOST_COLUMNS - 1], "clue"]
    bare = {
        at: words[0]
        for at, row in enumerate(table.rows)
        if row.used and (words := table.cells(row, "word")) and not table.cells(row, "clue")
    }
    clues, rows = suggest(bare.values()), list(table.rows)
    for at, word in bare.items():
        cells = [*rows[at].cells, *[""] * len(roles)][: len(roles)]
        cells[roles.index("clue")] = clues.get(word, "")
        rows[at] = CheckRow(cells)
    return replace(table, rows=rows, roles=roles), [w for w in bare.values() if w not in clues]


def with_reading(notes: Sequence[Phrase], listed: WordList) -> list[Phrase]:
    """The notes, of which the first keeps what was left out, so that it can be restored later."""
    if not notes or not (listed.left_out or any(row.spare for row in listed.rows)):
        return list(notes)
    reading = json.dumps(table_of(listed).rows, ensure_ascii=False)
    if len(reading) > _LONGEST_KEPT:
        return list(notes)
    return [Phrase(notes[0].template, **notes[0].values, reading=reading), *notes[1:]]


def table_behind(order: Order) -> CheckTable:
    """A made puzzle's list as it was read."""
    if order.notes and (reading := order.notes[0].values.get("reading")):
        rows = [CheckRow(*row) for row in json.loads(str(reading))]
        return CheckTable(rows, [*ROLES, *[""] * (len(rows[0].cells) - len(ROLES))], ROLES)
    return table_of(WordList(order.recipe.words, dict(order.clues), []))
