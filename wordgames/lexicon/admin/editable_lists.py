"""The base of the editable lists' admins, whose every write is recorded in the history."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from wordgames.core.batches import batches
from wordgames.lexicon import history
from wordgames.lexicon.admin.forms import in_list
from wordgames.lexicon.admin.history import described
from wordgames.lexicon.admin.pagination import ByWord, QuickList
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.missing_definitions import warnings_after
from wordgames.lexicon.models import Change

NAMED = 5  # rows in a summary
LARGE = 50  # rows. More than a page of them can't all have been seen.
WORD_TABLES = ("word", "blockedword", "rudeword", "definition", "pronunciation", "origin")
AT_ONCE = "This acts at once."
NEXT_EDITION = "Changes here are drafts until precompute publishes the next edition."


class Unsafe(Exception):
    """A change would leave a game unplayable. The message says why."""


def each_of(rows: QuerySet[Any]) -> Iterator[Any]:
    """The rows a batch at a time, so that they can be written while they are read."""
    for ids in batches(list(rows.values_list("pk", flat=True))):
        yield from rows.model._default_manager.filter(pk__in=ids)


def summary(rows: QuerySet[Any]) -> str:
    names = ", ".join(str(row) for row in rows[:NAMED])
    more = rows.count() - NAMED
    return f"{names} and {more:,} more" if more > 0 else names


def setting(description: str, done: str, **values: Any) -> Callable[..., None]:
    """An admin action that gives the chosen rows these values. `done` heads its history entry."""

    @admin.action(description=description, permissions=["change"])
    def action(self: "Curated", request: HttpRequest, rows: QuerySet[Any]) -> None:
        self.set_all(request, rows, done, **values)

    return action


class Curated(QuickList):
    """The admin of an editable list. Saves, deletions and actions are recorded, to be undone."""

    actions: Sequence[Any] = ["delete_rows"]
    timing = NEXT_EDITION
    deletion_note = ""

    def write(self, changes: Recorder, row: Any, form: Any) -> None:
        changes.save([row])

    def remove(self, changes: Recorder, rows: QuerySet[Any]) -> None:
        changes.delete(each_of(rows))

    def guard(self) -> None:
        """Raise Unsafe to take back the bulk change or deletion that has just been made."""

    @contextmanager
    def recording(self, request: HttpRequest, reason: str) -> Iterator[Recorder]:
        assert isinstance(request.user, AbstractBaseUser)
        with history.recording(request.user, reason) as changes:
            yield changes
        if changes.entry.size:
            for warning in warnings_after(changes.entry):
                messages.warning(request, warning)

    def in_bulk(
        self, request: HttpRequest, rows: QuerySet[Any], done: str, work: Callable[[Recorder], None]
    ) -> None:
        reason = f"{done}: {summary(rows)}"
        try:
            with self.recording(request, reason) as changes:
                work(changes)
                self.guard()
        except Unsafe as error:
            self.message_user(request, f"Nothing was changed. {error}", messages.ERROR)
            return
        if not changes.entry.size:
            self.message_user(request, "There was nothing to change.", messages.INFO)
            return
        url = reverse("admin:lexicon_changeset_change", args=[changes.entry.pk])
        told = format_html('{}. <a href="{}">Review or undo</a>', reason, url)
        self.message_user(request, told, messages.SUCCESS)

    def set_all(self, request: HttpRequest, rows: QuerySet[Any], done: str, **values: Any) -> None:
        others = each_of(rows.exclude(**values))
        self.in_bulk(request, rows, done, lambda changes: changes.update(others, **values))

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        if under_way := getattr(request, "list_changes", None):
            self.write(under_way, obj, form)
            return
        reason = f"{'Edited' if change else 'Added'} the {self.opts.verbose_name} “{obj}”"
        with self.recording(request, reason) as changes:
            self.write(changes, obj, form)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"timing": self.timing, **(extra_context or {})}
        if "_save" not in request.POST:
            return super().changelist_view(request, context)
        with self.recording(request, "") as changes:
            vars(request)["list_changes"] = changes
            response = super().changelist_view(request, context)
            names = summary(changes.entry.changes.order_by("pk"))
            changes.entry.reason = f"Edited {self.opts.verbose_name_plural}: {names}"[:200]
        return response

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=in_list(self.form), **kwargs)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        # Django's own lists every row and posts every id back, which no body limit can hold.
        actions = super().get_actions(request)
        actions.pop("delete_selected", None)
        return {
            name: action if name == "delete_rows" else (self._asking(*action), *action[1:])
            for name, action in actions.items()
            if action
        }

    def _asking(self, action: Any, name: str, description: str) -> Callable[..., Any]:
        """Makes a large action ask first, with its true count, since the list's own stops early."""

        def ask(model_admin: Curated, request: HttpRequest, rows: QuerySet[Any]) -> Any:
            if "confirmed" in request.POST or rows.count() <= LARGE:
                return action(model_admin, request, rows)
            return self._question(request, rows, name, "Change", f"The action is “{description}”.")

        return ask

    def _question(
        self, request: HttpRequest, rows: QuerySet[Any], action: str, verb: str, note: str
    ) -> HttpResponse:
        count = rows.count()
        noun = self.opts.verbose_name if count == 1 else self.opts.verbose_name_plural
        context = {"names": summary(rows), "note": note, "action": action, "button": verb}
        ids = request.POST.getlist("_selected_action")
        return self._page(request, "confirm", f"{verb} {count:,} {noun}?", {**context, "ids": ids})

    @admin.action(description="Delete", permissions=["delete"])
    def delete_rows(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        if "confirmed" in request.POST:
            done = f"Removed from the {self.opts.verbose_name_plural}"
            self.in_bulk(request, rows, done, lambda changes: self.remove(changes, rows))
            return None
        return self._question(request, rows, "delete_rows", "Delete", self.deletion_note)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        row = self._row(request, object_id, self.has_delete_permission)
        question = self.delete_rows(request, self.get_queryset(request).filter(pk=row.pk))
        return question or redirect(f"admin:lexicon_{self.opts.model_name}_changelist")

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        row = self._row(request, object_id, self.has_view_or_change_permission)
        about = Q(table=self.opts.model_name, row_id=row.pk)
        if isinstance(self, ByWord):  # A word's blocks and card are rows of other tables.
            about |= Q(table__in=WORD_TABLES, label=str(row))
        changes = Change.objects.filter(about)
        latest = changes.select_related("change_set__author", "change_set__undone_by")
        context = {"changes": described(latest.order_by("-pk")[:200])}
        return self._page(request, "row_history", f"History of “{row}”", context)
