"""The history's pages, and its Undo button."""

import re
from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.contrib import admin, messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from wordgames.lexicon.admin.pagination import Pages, ReadOnly, page_number
from wordgames.lexicon.missing_definitions import warnings_after
from wordgames.lexicon.models import Change, ChangeSet
from wordgames.lexicon.undoing import CannotUndo, undo


def described(changes: Iterable[Change]) -> list[dict[str, Any]]:
    return [_described(change) for change in changes]


def _described(change: Change) -> dict[str, Any]:
    options = apps.get_model("lexicon", change.table)._meta
    before, after = change.before or {}, change.after or {}
    cells = []
    for field in options.fields:
        was, now = before.get(field.attname, ""), after.get(field.attname, "")
        if was == now or field.is_relation:
            continue
        if field.name == "words":  # Only the lines that differ.
            old, new = set(was.split()), set(now.split())
            was, now = ", ".join(sorted(old - new)), ", ".join(sorted(new - old))
        names = dict(field.flatchoices) or {True: "yes", False: "no"} if _named(field) else {}
        cells.append((field.verbose_name, *(str(names.get(each, each)) for each in (was, now))))
    verb = "Changed" if before and after else "Added" if after else "Deleted"
    return {"change": change, "verb": verb, "kind": options.verbose_name, "cells": cells}


def _named(field: Any) -> bool:
    return bool(field.choices) or field.get_internal_type() == "BooleanField"


def _by(name: str) -> Q:
    """A filter for the entries whose `author_name` this is."""
    name = " ".join(name.lower().split())
    if numbered := re.fullmatch(r"(?:\S+ \()?account ([0-9]{1,9})\)?", name):
        return Q(author=int(numbered[1]))
    if name in ("command line", "a deleted account"):
        return Q(author=None, by_command=name == "command line")
    nameless = Q(author__username=None, author__email__istartswith=f"{name}@")
    return Q(author__username__iexact=name) | nameless


@admin.register(ChangeSet)
class HistoryAdmin(ReadOnly):
    list_display = ["reason", "undo", "by", "made_at", "size"]
    list_filter = ["made_at"]
    list_select_related = ["author", "undone_by"]
    sortable_by = ["made_at"]
    search_fields = ["reason"]
    search_help_text = "A word that was changed, an author, or part of what was done."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if term := search_term.strip()[:200]:
            touched = Change.objects.filter(label__iexact=term).values("change_set")
            queryset = queryset.filter(Q(reason__icontains=term) | _by(term) | Q(pk__in=touched))
        return queryset, False

    def by(self, entry: ChangeSet) -> str:
        return entry.author_name

    def undo(self, entry: ChangeSet) -> str:
        return render_to_string("admin/lexicon/_undo.html", {"entry": entry})

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.undo_view))
        return [path("<int:pk>/undo/", view, name="lexicon_undo"), *super().get_urls()]

    def undo_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perm("lexicon.change_changeset"):
            raise PermissionDenied
        assert isinstance(request.user, AbstractBaseUser)
        entry = get_object_or_404(ChangeSet, pk=pk)
        try:
            undone = undo(entry, request.user)
        except CannotUndo as error:
            messages.error(request, f"Nothing was undone. {error}")
        else:
            messages.success(request, f"{undone}.")
            for warning in warnings_after(undone):
                messages.warning(request, warning)
        return redirect("admin:lexicon_changeset_changelist")

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        entry = self._row(request, object_id, self.has_view_permission)
        page = Pages(entry.changes.order_by("pk"), 100).get_page(page_number(request))
        context = {"entry": entry, "page": page, "changes": described(page)}
        return self._page(request, "entry", entry.reason, context)
