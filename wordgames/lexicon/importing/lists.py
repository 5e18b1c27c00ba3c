"""Imports and exports the lists with a row for each word: words, and the unwanted ones."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from django.db.models import Model, QuerySet

from wordgames.core.batches import batches
from wordgames.core.text import unaccented
from wordgames.core.vocabulary import Tier
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.history import Values
from wordgames.lexicon.importing.plans import BadRow, Outcome, Plan, Repeats, check_cells
from wordgames.lexicon.missing_definitions import warnings_for
from wordgames.lexicon.models import LONGEST_WORD, BlockedWord, GrimWord, RudeWord, Word
from wordgames.lexicon.models.lists import FEWEST_COMMON, NEW_WORDS_TIER, TOO_FEW_COMMON
from wordgames.lexicon.tables import Column, Row, Table

WORD = Column("word", ("english", "english word", "headword", "term", "palabra"))

_TIERS = {name: tier.value for tier in Tier for name in (tier.label, str(tier.value))}
_TRUTHS = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "0"), False
)


def truth(column: str, cell: str) -> bool:
    if cell.lower() not in _TRUTHS:
        raise BadRow(f"“{column}” takes yes or no, not “{cell[:40].lower()}”.")
    return _TRUTHS[cell.lower()]


class WordList:
    """Plans one import into a list with a row for each word. A subclass gives its columns."""

    model: ClassVar[type[Model]]
    columns: ClassVar[Sequence[Column]] = (WORD,)
    fields: ClassVar[Sequence[str]] = ("text",)  # the model's, for each column
    letters: ClassVar[str] = "a-z"

    def __init__(self, table: Table) -> None:
        self.table = table
        self.words = [self.spelling(row.cells["word"]) for row in table.rows]

    def spelling(self, cell: str) -> str:
        return cell.lower()

    def read(self, row: Row) -> Values:
        """The fields that the row states, or `BadRow`."""
        return {}

    def settle(self, word: str, stated: Values, old: Values | None) -> Values:
        """The fields to store, or `BadRow`."""
        return stated

    @classmethod
    def shown(cls, field: str, value: Any) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    @classmethod
    def export(cls, rows: QuerySet[Any]) -> Iterator[list[str]]:
        yield [column.name for column in cls.columns]
        for values in rows.values_list(*cls.fields).iterator():
            yield list(map(cls.shown, cls.fields, values))

    @cached_property
    def blocked(self) -> frozenset[str]:
        return blocked_now()

    def plan(self) -> Plan:
        plan, repeats, key = Plan(notes=list(self.table.notes)), Repeats(), self.fields[0]
        stored = self.stored(self.model, key)
        well_spelled = re.compile(rf"[{self.letters}]{{2,{LONGEST_WORD}}}").fullmatch
        for row, word in zip(self.table.rows, self.words, strict=True):
            try:
                check_cells(row)
                if not well_spelled(word):
                    raise BadRow(
                        f"“{word[:40]}” isn’t one word of 2 to {LONGEST_WORD} letters from A to Z."
                    )
                stated, old = self.read(row), stored.get(word)
                new = self.settle(word, stated, old)
                earlier = repeats.earlier(word, row, stated)
            except BadRow as error:
                plan.judge(row, Outcome.REFUSED, str(error))
                continue
            if earlier is not None:
                plan.judge(row, Outcome.UNCHANGED, f"It is in row {earlier} too.")
            elif old is not None and old | new == old:
                plan.judge(row, Outcome.UNCHANGED)
            else:
                outcome = Outcome.ADDED if old is None else Outcome.CHANGED
                plan.judge(row, outcome, "; ".join(self._differences(old, new)))
                plan.objects.append(self.model(**(old or {key: word}) | new))
        return plan

    def stored(self, model: type[Model], key: str) -> dict[str, Values]:
        return {
            values[key]: values
            for batch in batches(set(self.words))
            for values in model._default_manager.filter(**{f"{key}__in": batch}).values()
        }

    def _differences(self, old: Values | None, new: Values) -> Iterator[str]:
        for column, field in zip(self.columns, self.fields, strict=True):
            if field in new:
                value = self.shown(field, new[field])
                if old is None and value:
                    yield f"{column.name}: {value}"
                elif old is not None and old[field] != new[field]:
                    was = self.shown(field, old[field])
                    yield f"{column.name}: {was or 'none'} → {value or 'none'}"


class Blocked(WordList):
    model: ClassVar[type[Model]] = BlockedWord
    columns = (Column("word", (*WORD.aliases, "blocked word", "rude word", "grim word")),)
    letters = "a-zñ"

    def spelling(self, cell: str) -> str:
        return unaccented(cell)


class Rude(Blocked):
    model = RudeWord


class Grim(Blocked):
    model = GrimWord


class Words(WordList):
    model = Word
    columns = (
        WORD,
        Column("tier", ("rarity",), choices=_TIERS),
        Column("everyday"),
        Column("accepted"),
    )
    fields = ("text", "tier", "everyday", "accepted")

    def plan(self) -> Plan:
        plan = super().plan()
        common = set(
            Word.objects.filter(tier=Tier.COMMON, accepted=True).values_list("text", flat=True)
        )
        for word in plan.objects:
            assert isinstance(word, Word)
            if word.tier == Tier.COMMON and word.accepted:
                common.add(word.text)
            else:
                common.discard(word.text)
        if len(common) < FEWEST_COMMON:
            plan.faults.append(TOO_FEW_COMMON)
        plan.notes += warnings_for(common.intersection(map(str, plan.objects)))
        return plan

    def read(self, row: Row) -> Values:
        stated: Values = {}
        if tier := row.cells.get("tier", "").lower():
            if tier not in _TIERS:
                tiers = ", ".join(each.label for each in Tier)
                raise BadRow(f"“{tier[:40]}” isn’t a tier. The tiers are {tiers}.")
            stated["tier"] = _TIERS[tier]
        for flag in ("everyday", "accepted"):
            if answer := row.cells.get(flag, ""):
                stated[flag] = truth(flag, answer)
        return stated

    def settle(self, word: str, stated: Values, old: Values | None) -> Values:
        if old is not None:
            return {"accepted": True} | stated
        if word in self.blocked:
            raise BadRow(f"“{word}” is blocked.")
        return {"tier": NEW_WORDS_TIER.value} | stated

    @classmethod
    def shown(cls, field: str, value: Any) -> str:
        return Tier(value).label if field == "tier" else super().shown(field, value)
