"""Imports definitions."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from wordgames.lexicon.history import Values
from wordgames.lexicon.importing.lists import WORD, WordList, truth
from wordgames.lexicon.importing.plans import BadRow, check_lengths
from wordgames.lexicon.models import Definition, Word
from wordgames.lexicon.models.entries import UNSUITED
from wordgames.lexicon.senses import read_senses, write_senses
from wordgames.lexicon.sensitive import is_mature
from wordgames.lexicon.tables import Column, Row, Table
from wordgames.lexicon.tables.grammar import PARTS_OF_SPEECH, part_after, part_before
from wordgames.lexicon.unwanted import blocked_word_in


class Definitions(WordList):
    model = Definition
    columns = (
        WORD,
        Column("definition", ("meaning", "text", "clue"), prose=True, required=True),
        Column("part of speech", ("pos",), choices=PARTS_OF_SPEECH),
        Column("example", ("example sentence", "sentence"), prose=True),
        Column("synonyms", ("synonym",), prose=True),
        Column("kind"),
        Column("lemma"),
        Column("gloss", prose=True),
        Column("further meanings", prose=True),
        Column("mature"),
    )
    fields = (
        "word",
        "text",
        "pos",
        "example",
        "synonyms",
        "kind",
        "lemma",
        "gloss",
        "further",
        "mature",
    )

    def __init__(self, table: Table) -> None:
        super().__init__(replace(table, rows=[_with_part_of_speech(row) for row in table.rows]))

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(self.stored(Word, "text"))

    def read(self, row: Row) -> Values:
        pairs = zip(self.columns[1:], self.fields[1:], strict=True)
        stated = {field: cell for column, field in pairs if (cell := row.cells.get(column.name))}
        for field in stated.keys() & {"pos", "kind", "lemma"}:
            stated[field] = stated[field].lower()
        if stated.get("kind", "entry") not in Definition.Kind.values:
            raise BadRow(f"The kind must be one of {', '.join(Definition.Kind.values)}.")
        check_lengths(Definition, (item for item in stated.items() if item[0] != "mature"))
        values: Values = dict(stated)
        if "mature" in stated:
            values["mature"] = truth("mature", stated["mature"])
        if "further" in stated:
            try:
                values["further"] = write_senses(read_senses(stated["further"].replace("¶", "\n")))
            except ValueError as error:
                raise BadRow(f"In its further meanings: {error}") from None
        return values

    @classmethod
    def shown(cls, field: str, value: Any) -> str:
        """A cell is read as one line, so ¶ stands between further meanings."""
        return super().shown(field, value).replace("\n", " ¶ ")

    def settle(self, word: str, stated: Values, old: Values | None) -> Values:
        if old is not None and old | stated == old and stated:
            return {}
        if word not in self.known:
            raise BadRow(f"“{word}” isn’t in the list of words. Add it there first.")
        if not stated or (old is None and "text" not in stated):
            raise BadRow("It has no definition.")
        if blocked_word_in(" ".join(map(str, stated.values())), self.blocked):
            raise BadRow("Its text holds a blocked word.")
        if old is None or stated.get("text", old["text"]) != old["text"]:
            # The old example and synonyms belong to the old sense, and to its source.
            blank = dict.fromkeys(self.fields[1:], "") | {"kind": "entry", "source": "admin"}
            stated = blank | {"mature": is_mature(stated["text"])} | stated
        whole = (old or {}) | stated
        if not Definition.suits(whole["kind"], whole["text"]):
            if old is None or old["kind"] != whole["kind"]:
                raise BadRow(UNSUITED)
            if old["text"] != whole["text"]:  # A meaning was typed over an export's “plural of”.
                return stated | {"kind": "entry", "lemma": "", "gloss": ""}
        if whole["kind"] == Definition.Kind.FORM and not whole["lemma"]:
            raise BadRow("A form needs its lemma.")
        if whole["lemma"] == word:
            raise BadRow("A word can’t be its own lemma.")
        return stated


def _with_part_of_speech(row: Row) -> Row:
    """Moves the "(v.)" beside a word or its meaning to its own cell, and writes it in full."""
    cells = dict(row.cells)
    cells["word"], beside = part_after(cells["word"])
    stated = cells.get("part of speech", "")
    if not stated and not beside and "definition" in cells and "kind" not in cells:
        cells["definition"], beside = part_before(cells["definition"])
    if stated or beside:
        cells["part of speech"] = PARTS_OF_SPEECH.get(stated.lower().strip("()"), stated or beside)
    return row._replace(cells=cells)
