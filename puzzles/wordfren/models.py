"""WordFren's boards, rounds and moves."""

import uuid
from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.db.models.fields.related_descriptors import ReverseManyToOneDescriptor
from django.db.models.query_utils import DeferredAttribute
from django.utils.translation import pgettext_lazy

from accounts.models import Result
from puzzles.grid import Placed
from puzzles.letters import masked_text
from puzzles.wordfren import pack_format
from puzzles.wordfren.engine.outcome import Outcome, Refusal
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.engine.rules import RULES
from puzzles.wordfren.wording import world_text
from wordgames import sql
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.models import Edition

FOR_FAMILIES = "/family"  # ends a board's name
FOR_WORK = "work/"  # begins the name of a class's board, before the id of its work
_LONGEST_MS = 2**31 - 1  # A round with no clock may be left for longer than a column can say.


# What stored titles begin with.
_NAMES = {
    "Untimed": pgettext_lazy("WordFren", "Untimed"),
    "WordFren practice": pgettext_lazy("WordFren", "WordFren practice"),
    "WordFren match": pgettext_lazy("WordFren", "WordFren match"),
    "WordFren lesson": pgettext_lazy("WordFren", "WordFren lesson"),
}


class Mode(models.TextChoices):
    DAILY = "daily"
    UNTIMED = "untimed"
    WORLD = "world"
    PRACTICE = "practice"
    LESSON = "lesson"
    ROOM = "room"


# The modes that have a board a day, and the key of each in the registry of games.
DAILY_GAMES: dict[str, str] = {Mode.DAILY: "wordfren", Mode.UNTIMED: "untimed"}


class WordFrenPuzzle(models.Model):
    """A stored board, with its letters as well as its seed, so no later generator changes it."""

    mode = models.CharField(max_length=10, choices=Mode)
    name = models.CharField(max_length=80)  # among its mode's boards: a date, or "ocean/3/2"
    title = models.CharField(max_length=100)
    day = models.DateField(null=True)  # only a daily board has one
    letters = models.CharField(max_length=64)
    planted = models.JSONField()  # [[word, cells], …]
    grade = models.CharField(max_length=1)
    seed = models.BigIntegerField()
    weights = models.JSONField()
    par = models.PositiveIntegerField()
    round_ms = models.PositiveIntegerField(null=True)
    most_words = models.PositiveSmallIntegerField(null=True)
    stars = models.JSONField(default=list)  # what earns each, in a world
    goal = models.CharField(max_length=10, default="score", db_default="score")
    marked = models.JSONField(default=list)
    twist = models.CharField(max_length=10, default="", db_default="")
    golden = models.CharField(max_length=1, default="", db_default="")
    edition = models.ForeignKey(Edition, on_delete=models.PROTECT, related_name="+")
    rules_version = models.PositiveSmallIntegerField()

    class Meta:
        app_label = "puzzles"
        constraints = [models.UniqueConstraint(fields=["mode", "name"], name="one_board_a_name")]

    def __str__(self) -> str:
        return self.title

    @property
    def shown_title(self) -> str:
        """The title, translated. A world's is an admin's text, so blocked words are masked."""
        name, _, number = self.title.rpartition(" ")
        if self.mode == Mode.WORLD:
            return masked_text(f"{world_text(name)} {number}".strip(), blocked_now())
        if self.title in _NAMES:
            return str(_NAMES[self.title])
        return f"{_NAMES[name]} {number}" if name in _NAMES else self.title

    @property
    def is_for_families(self) -> bool:
        """Whether it is the board of a room in family mode, which holds for all who play it."""
        return self.mode == Mode.ROOM and self.name.endswith(FOR_FAMILIES)

    @property
    def work_id(self) -> int | None:
        """The id of the work that it was made for, if any."""
        is_work = self.mode == Mode.ROOM and self.name.startswith(FOR_WORK)
        return int(self.name.split("/")[1]) if is_work else None

    def to_engine(self) -> Puzzle:
        stored = {field.name: getattr(self, field.name) for field in fields(Puzzle)}
        stored["planted"] = tuple(Placed(word, tuple(map(tuple, at))) for word, at in self.planted)
        stored["marked"] = tuple(self.marked)
        return Puzzle(**stored)


class Round(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    result = models.OneToOneField(Result, on_delete=models.CASCADE)
    puzzle = models.ForeignKey(WordFrenPuzzle, on_delete=models.PROTECT)
    # The moves give this too; it is kept so that judging one more replays nothing.
    # Packing empties the column, and the attribute then reads it from the pack.
    state = models.JSONField()
    next_number = models.PositiveSmallIntegerField(default=1)
    ghost = models.ForeignKey("self", on_delete=models.SET_NULL, null=True, related_name="+")
    # A branch begins with another round's first words. It has no clock: each of its words is
    # played at the time of that round's, so that the two can be compared.
    branched_from = models.ForeignKey(
        "self", on_delete=models.SET_NULL, null=True, related_name="+"
    )
    copied_words = models.PositiveSmallIntegerField(default=0)
    schedule = models.JSONField(default=list)
    # The most of the clock that ran while one move was on its way to the server.
    longest_wait_ms = models.PositiveIntegerField(default=0, db_default=0)
    # A finished round's moves, in place of their rows. A late move may still have a row.
    packed = models.BinaryField(null=True, max_length=2**20)

    _played: tuple[int, list["Move"]] | None = None  # as of this `next_number`

    class Meta:
        app_label = "puzzles"

    def __str__(self) -> str:
        return f"Round {self.pk}"

    def _do_update(self, *arguments: Any, **options: Any) -> Any:
        """Leaves `packed` alone, or saving a copy read before the packing would lose the moves."""
        rows, using, key, values, *more = arguments
        others = [each for each in values if each[0].name != "packed"]
        return super()._do_update(rows, using, key, others, *more, **options)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        self._played = None
        super().refresh_from_db(*args, **options)

    @property
    def ranked(self) -> bool:
        return self.result.day is not None

    @property
    def rules(self) -> Puzzle:
        puzzle = self.puzzle.to_engine()
        return replace(puzzle, most_words=self.most_words) if self.schedule else puzzle

    @property
    def most_words(self) -> int | None:
        return len(self.schedule) or self.puzzle.most_words

    @property
    def clock_ms(self) -> int | None:
        return None if self.schedule else self.puzzle.round_ms

    @property
    def clock_waits(self) -> bool:
        """Whether the clock stands at its start, as a lesson's does while the coach is talking."""
        return self.clock_ms is not None and self.result.finished_at is None

    @property
    def clock_runs(self) -> bool:
        return self.clock_ms is not None and not self.clock_waits

    @property
    def charges_misses(self) -> bool:
        return self.clock_ms is not None and RULES[self.puzzle.rules_version].miss is not None

    def played(self) -> list["Move"]:
        """Lists every move in order, packed or not. A wholly packed round needs no query."""
        if not self.packed or self._played is None or self._played[0] != self.next_number:
            self._played = self.next_number, self._read_moves()
        return list(self._played[1])

    def _read_moves(self) -> list["Move"]:
        moves, numbers = self._in_pack(self.packed), set(range(1, self.next_number))
        if not moves or numbers - moves.keys():
            moves |= {move.number: move for move in self._in_rows()}
        if not moves or numbers - moves.keys():  # It has been packed since it was read.
            now = Round.objects.filter(pk=self.pk).values_list("packed", flat=True).first()
            moves |= self._in_pack(now)
        return [moves[number] for number in sorted(moves)]

    def _in_rows(self) -> list["Move"]:
        statement = (
            f"SELECT {sql.columns(Move, 'm')} FROM {Move._meta.db_table} m WHERE round_id = %s"
        )
        return [sql.take(Move, list(row)) for row in sql.rows(statement, self.pk.hex)]

    def _in_pack(self, packed: bytes | memoryview | None) -> dict[int, "Move"]:
        rows = pack_format.decode(packed) if packed else []
        return {row.number: Move(round_id=self.pk, **row._asdict()) for row in rows}

    def unpack(self) -> None:
        """Turns the pack back into rows, with the ids that they had."""
        stored = Round.objects.filter(pk=self.pk, packed__isnull=False)
        if stored.exists():
            with transaction.atomic():
                locked = stored.select_for_update(no_key=True).values_list("packed", flat=True)
                if packed := locked.first():
                    Move.objects.bulk_create(self._in_pack(packed).values())
                    stored.filter(state={}).update(state=pack_format.state(packed))
                    stored.update(packed=None)
        self.state = self.state  # It may still be in this copy's pack.
        self.packed = self._played = None

    def counted(self) -> list[tuple["Move", Outcome]]:
        """Lists the moves that changed the state: words, and misses if the rules charge."""
        charged = [Refusal.NO_PATH] if RULES[self.puzzle.rules_version].miss else []
        moves = ((move, Outcome.from_json(move.outcome)) for move in self.played())
        return [(move, outcome) for move, outcome in moves if outcome.refusal in (None, *charged)]

    def accepted(self) -> list[tuple[int, Outcome]]:
        """Lists the time and outcome of each move that made a word. No block is applied."""
        return [(move.ms, outcome) for move, outcome in self.counted() if outcome.clears]

    def lost(self) -> list[Outcome]:
        """Lists the words that a poor connection cost. No block is applied."""
        outcomes = (move.outcome for move in self.played())
        costly = (Refusal.LATE, Refusal.MOVED)
        return [Outcome.from_json(one) for one in outcomes if one["refusal"] in costly]

    def ms_at(self, moment: datetime) -> int:
        if self.clock_waits:
            return 0
        elapsed = (moment - self.result.started_at) // timedelta(milliseconds=1)
        return min(max(elapsed, 0), _LONGEST_MS)


class Move(models.Model):
    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    ms = models.PositiveIntegerField()  # the time that the server believed
    sent = models.CharField(max_length=320)  # tile ids, or a typed word
    outcome = models.JSONField()

    class Meta:
        app_label = "puzzles"
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_move_a_number")
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"

    def as_row(self) -> pack_format.Row:
        return pack_format.Row(self.pk, self.number, self.ms, self.sent, self.outcome)


class _StateOrPacked(DeferredAttribute):
    """`round_.state`: the column, unless packing has emptied it."""

    def __get__(self, instance: Any, cls: Any = None) -> Any:
        state = super().__get__(instance, cls)
        if state == {} and instance.packed:
            state = instance.state = pack_format.state(instance.packed)
        return state

    def __set__(self, instance: Round, state: Any) -> None:
        vars(instance)["state"] = state


class _UnpackedMoves(ReverseManyToOneDescriptor):  # type: ignore[type-arg]
    """`round_.moves`, which unpacks the round so that it has every move. Prefer `played()`."""

    @cached_property
    def related_manager_cls(self) -> Any:
        usual: Any = ReverseManyToOneDescriptor(self.rel).related_manager_cls

        class Unpacking(usual):  # type: ignore[misc]
            def get_queryset(self) -> Any:
                if "moves" not in getattr(self.instance, "_prefetched_objects_cache", ()):
                    self.instance.unpack()
                return super().get_queryset()

            def get_prefetch_querysets(self, instances: Sequence[Round], *more: Any) -> Any:
                for round_ in instances:
                    round_.unpack()
                return super().get_prefetch_querysets(instances, *more)

        return Unpacking


setattr(Round, "state", _StateOrPacked(vars(Round)["state"].field))  # noqa: B010 (for mypy)
setattr(Round, "moves", _UnpackedMoves(vars(Round)["moves"].rel))  # noqa: B010 (for mypy)
