"""Takes back one entry of the history. That is an entry too, so it can be taken back in turn."""

from collections.abc import Iterator
from itertools import groupby

from django.apps import apps
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import IntegrityError, transaction
from django.db.models import Model

from wordgames.core.batches import batches
from wordgames.lexicon import history
from wordgames.lexicon.common_words import count_common
from wordgames.lexicon.models import Change, ChangeSet, Theme, ThemeGroup
from wordgames.lexicon.models.lists import FEWEST_COMMON, TOO_FEW_COMMON


class CannotUndo(Exception):
    """Nothing was changed. The message says what is in the way."""


def undo(entry: ChangeSet, author: AbstractBaseUser | None) -> ChangeSet:
    with history.recording(author, f"Undid “{entry.reason}”") as changes:
        ChangeSet.objects.select_for_update().get(pk=entry.pk)
        if ChangeSet.objects.filter(undoes=entry).exists():
            raise CannotUndo("It has been undone already.")
        changes.entry.undoes = entry
        common, orphans = count_common(), _orphans()
        new_groups = []  # They go last, once it is known which still have themes.
        for model, batch in _backwards(entry):
            if model is ThemeGroup:
                new_groups += [change for change in batch if change.before is None]
                batch = [change for change in batch if change.before is not None]
            _take_back(changes, model, batch)
        in_use = {_group_of(path) for path in Theme.objects.values_list("path", flat=True)}
        _take_back(changes, ThemeGroup, [c for c in new_groups if c.after["slug"] not in in_use])
        if new_groups and not changes.entry.size:
            raise CannotUndo(f"{new_groups[0].label} still has themes. Delete them first.")
        for path in sorted(_orphans() - orphans):
            raise _refusal(Theme, path, "belongs to a deleted group")
        if count_common() < min(common, FEWEST_COMMON):
            raise CannotUndo(TOO_FEW_COMMON)
    return changes.entry


def _take_back(changes: history.Recorder, model: type[Model], batch: list[Change]) -> None:
    _check(model, batch)
    changes.delete(model(pk=c.row_id, **c.after) for c in batch if c.before is None)
    _restore(changes, model, [change for change in batch if change.before is not None])


def _group_of(path: str) -> str:
    return path.partition("/")[0]


def _orphans() -> set[str]:
    """The paths of the themes that have no group. Only its path ties a theme to one."""
    groups = set(ThemeGroup.objects.values_list("slug", flat=True))
    paths = Theme.objects.values_list("path", flat=True)
    return {path for path in paths if _group_of(path) not in groups}


def _backwards(entry: ChangeSet) -> Iterator[tuple[type[Model], list[Change]]]:
    """The changes, last first, in batches of one table in which no row comes twice."""
    for ids in batches(entry.changes.order_by("-pk").values_list("pk", flat=True)):
        changes = Change.objects.filter(pk__in=ids).order_by("-pk")
        for table, run in groupby(changes, lambda change: change.table):
            model = apps.get_model("lexicon", table)
            batch: dict[int, Change] = {}
            for change in run:
                if change.row_id in batch:
                    yield model, list(batch.values())
                    batch = {}
                batch[change.row_id] = change
            yield model, list(batch.values())


def _check(model: type[Model], batch: list[Change]) -> None:
    now = history.stored(model, [change.row_id for change in batch])
    for change in batch:
        held = now.get(change.row_id)  # It may have columns that came after the change.
        if held != (change.after and (held or {}) | change.after):
            fate = "changed" if change.row_id in now else "deleted"
            raise _refusal(model, change.label, f"has been {fate} since")
    for row in history.dependants(model, [c.row_id for c in batch if c.before is None]):
        raise _refusal(type(row), str(row), "has been added since")


def _restore(changes: history.Recorder, model: type[Model], batch: list[Change]) -> None:
    now = history.stored(model, [change.row_id for change in batch])
    rows = [model(pk=each.row_id, **now.get(each.row_id, {}) | each.before) for each in batch]
    for field in model._meta.fields:
        if isinstance(parent := field.related_model, type):
            there = history.stored(parent, [getattr(row, field.attname) for row in rows])
            for row in rows:
                if getattr(row, field.attname) not in there:
                    raise _refusal(model, str(row), f"belongs to a deleted {field.name}")
    try:
        with transaction.atomic():
            changes.save(rows)
    except IntegrityError:
        for row in rows:  # One at a time, to name the one that is in the way.
            try:
                with transaction.atomic():
                    changes.save([row])
            except IntegrityError:
                raise _refusal(model, str(row), "has been added again since") from None


def _refusal(model: type[Model], label: str, fate: str) -> CannotUndo:
    return CannotUndo(
        f"The {model._meta.verbose_name} “{label}” {fate}. Undo that later change first."
    )
