"""Base classes for admin lists whose paging and searching cost no more as a table grows."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import connection
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from wordgames.lexicon.admin.checked import MOST_TERMS, CheckedAdmin

if TYPE_CHECKING:
    Pages = Paginator[Any]
else:
    Pages = Paginator

PAGES_AHEAD = 10


class MoreThan(int):
    """A count that stopped early, and says so wherever the admin prints it."""

    def __str__(self) -> str:
        return f"{int(self):,}+"


class NearPages(Pages):
    """Counts only as far as a few pages past the one that is open."""

    def __init__(self, rows: QuerySet[Any], per_page: int, page: int) -> None:
        super().__init__(rows, per_page)
        self.rows, self.most = rows, (page - 1 + PAGES_AHEAD) * per_page

    @cached_property
    def count(self) -> int:
        found = self.rows.order_by().values("pk")[: self.most + 1].count()
        return MoreThan(self.most) if found > self.most else found


def page_number(request: HttpRequest) -> int:
    page = request.GET.get("p", "")
    return max(int(page), 1) if page.isdecimal() and len(page) < 7 else 1


class QuickList(CheckedAdmin):
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50

    def get_paginator(
        self, request: HttpRequest, queryset: Any, per_page: int, *args: Any, **kwargs: Any
    ) -> Pages:
        return NearPages(queryset, per_page, page_number(request))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def _row(self, request: HttpRequest, object_id: str, allowed: Callable[..., bool]) -> Any:
        if not allowed(request):
            raise PermissionDenied
        if row := self.get_object(request, object_id):
            return row
        raise Http404

    def _page(
        self, request: HttpRequest, name: str, title: str, context: dict[str, Any]
    ) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/lexicon/{name}.html", shared | context)


class ReadOnly(QuickList):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ByWord(QuickList):
    """A table with a row a word, searched through the index on `search_fields[0]`."""

    search_help_text = (
        f"The start of a word, or of up to {MOST_TERMS} words with spaces between. "
        "“wren.” finds only wren, and “*ren” looks inside words."
    )

    def get_ordering(self, request: HttpRequest) -> list[str]:
        return [self.search_fields[0]]

    def get_sortable_by(self, request: HttpRequest) -> tuple[str]:
        return (self.search_fields[0],)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        terms = search_term.lower().replace(",", " ").split()
        matches = (_matching(self.search_fields[0], term) for term in terms[:MOST_TERMS])
        return queryset.filter(Q(*matches, _connector=Q.OR)), False


def _matching(column: str, term: str) -> Q:
    if term.startswith("*"):
        return Q((f"{column}__contains", term.strip("*")))
    if term.endswith("."):
        return Q((column, term[:-1]))
    start = term.rstrip("*")
    if connection.vendor == "sqlite":  # Its LIKE ignores case, and so can't use the index.
        return Q((f"{column}__range", (start, start + "\uffff")))
    # Without the lower bound, PostgreSQL walks to a common start from the top of the alphabet.
    return Q((f"{column}__startswith", start), (f"{column}__gte", start))
