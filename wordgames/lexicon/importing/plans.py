"""An import's `Plan`: what it would do, row by row, and the call that applies it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import IntegrityError
from django.db.models import Model

from wordgames.lexicon import history
from wordgames.lexicon.models import Translation
from wordgames.lexicon.tables import Row


class CannotImport(ValueError):
    """Nothing was imported. The message says why."""


class BadRow(ValueError):
    """One row can't be imported. The message says why."""


class Outcome(StrEnum):
    REFUSED = "refused"
    ADDED = "added"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


class Verdict(NamedTuple):
    row: int
    word: str
    outcome: Outcome
    detail: str = ""


@dataclass
class Plan:
    verdicts: list[Verdict] = field(default_factory=list)
    objects: list[Model] = field(default_factory=list)  # to save, parents first
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # Leaving rows out doesn't mend these.

    def judge(self, row: Row, outcome: Outcome, detail: str = "") -> None:
        self.verdicts.append(Verdict(row.number, row.cells["word"].lower()[:60], outcome, detail))

    def counts(self) -> dict[Outcome, int]:
        counted = Counter(verdict.outcome for verdict in self.verdicts)
        return {outcome: counted[outcome] for outcome in Outcome}

    def summary(self) -> str:
        counts = self.counts()
        order = (Outcome.ADDED, Outcome.CHANGED, Outcome.UNCHANGED, Outcome.REFUSED)
        return ", ".join(f"{counts[each]:,} {each}" for each in order)

    def fingerprint(self) -> str:
        """A hash of what the plan does, so that what is confirmed is what was shown."""
        values = [history.values_of(each) for each in self.objects]
        return sha256(repr((self.verdicts, values)).encode()).hexdigest()

    def check(self, skip_refused: bool) -> None:
        refused = [verdict for verdict in self.verdicts if verdict.outcome is Outcome.REFUSED]
        if refused and not skip_refused:
            first = f"Row {refused[0].row} is refused: {refused[0].detail}"
            more = f" Refused rows in all: {len(refused):,}." if len(refused) > 1 else ""
            raise CannotImport(first + more)
        if self.faults:
            raise CannotImport(self.faults[0])
        if len(refused) == len(self.verdicts):
            raise CannotImport("Every row is refused.")

    def apply(self, author: AbstractBaseUser | None, reason: str, skip_refused: bool) -> None:
        self.check(skip_refused)
        try:
            with history.recording(author, reason) as changes:
                for kind in dict.fromkeys(map(type, self.objects)):
                    changes.save(_linked(each) for each in self.objects if type(each) is kind)
        except IntegrityError:
            raise CannotImport("Someone changed the same words just now. Try again.") from None


def _linked(row: Model) -> Model:
    """Gives a translation its theme's id, which a new theme lacked when the plan was made."""
    if isinstance(row, Translation) and row.pk is None:
        row.theme_id = row.theme.pk
    return row


class Repeats:
    """Spots a row that repeats an earlier one: harmless, unless it says something else."""

    def __init__(self) -> None:
        self.seen: dict[Hashable, tuple[int, Mapping[str, Any]]] = {}

    def earlier(self, key: Hashable, row: Row, values: Mapping[str, Any]) -> int | None:
        if key not in self.seen:
            self.seen[key] = row.number, values
            return None
        number, first = self.seen[key]
        if any(first.get(name) != value for name, value in values.items()):
            raise BadRow(f"Row {number} has this word too, with other details.")
        return number


def check_cells(row: Row) -> None:
    if row.overflows:
        raise BadRow("It has more cells than the header. Put quotes around a cell with a comma.")
    if not row.cells["word"]:
        raise BadRow("It has no word.")


def check_lengths(model: type[Model], values: Iterable[tuple[str, str]]) -> None:
    for name, value in values:
        about: Any = model._meta.get_field(name)
        if len(value) > about.max_length:
            raise BadRow(
                f"The {about.verbose_name} has {len(value):,} characters. "
                f"The limit is {about.max_length}."
            )
