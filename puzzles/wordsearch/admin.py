"""Word Search in the admin: removing a puzzle that a visitor made, and republishing a theme."""

import json
import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_POST

from puzzles.wordsearch import maker, publishing
from puzzles.wordsearch.models import Solve, WordSearch
from puzzles.wordsearch.names import MADE
from wordgames.lexicon.admin.checked import CheckedAdmin
from wordgames.lexicon.models import Theme

_LINK = re.compile(r"\bma[dk]e(?:/|%2F)(\w+)")


@admin.register(WordSearch)
class MadePuzzleAdmin(CheckedAdmin):
    list_display = ["title", "first_words", "language", "link"]
    list_filter = ["language"]
    search_fields = ["title", "name", "recipe__words", "recipe__message", "clues"]
    search_help_text = "A made puzzle’s link, or part of its title, words, clues or message."
    fields = readonly_fields = ("title", "link", "language", "entries", "message")
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordSearch]:
        return maker.made_puzzles()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[WordSearch], search_term: str
    ) -> tuple[QuerySet[WordSearch], bool]:
        if link := _LINK.search(search_term):
            return queryset.filter(name=MADE + link[1]), False
        found, _ = super().get_search_results(request, queryset, search_term)
        # SQLite holds JSON as text, with its accents escaped.
        escaped, _ = super().get_search_results(request, queryset, json.dumps(search_term)[1:-1])
        return found | escaped, False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Lists what a deletion removes, play included. Django would refuse a played puzzle."""
        solves = Solve.objects.filter(search__in=objs).count()
        counts = {"made puzzles": len(objs), "players’ results": solves}
        return [f"{search.title} ({search.name})" for search in objs], counts, set(), []

    def delete_model(self, request: HttpRequest, obj: WordSearch) -> None:
        maker.remove(maker.made_puzzles().filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[WordSearch]) -> None:
        maker.remove(queryset)

    @admin.display(description="Words")
    def first_words(self, search: WordSearch) -> str:
        words = [word for word, _ in search.words]
        return ", ".join(words[:8]) + ("…" if words[8:] else "")

    def link(self, search: WordSearch) -> str:
        address = reverse("wordsearch", args=[search.name])
        return format_html('<a href="{}">{}</a>', address, search.name)

    @admin.display(description="Words and clues")
    def entries(self, search: WordSearch) -> str:
        rows = ((word, search.clues.get(word, "")) for word, _ in search.words)
        return format_html_join("", "<b>{}</b> {}<br>", rows)

    def message(self, search: WordSearch) -> str:
        return maker.Order.of(search).recipe.message


@require_POST
def republish(request: HttpRequest) -> HttpResponse:
    """Makes a theme's puzzle again, from the admin's page of unpublished changes."""
    path = request.POST.get("theme", "")[:100]
    if publishing.republish(path):
        assert request.user.pk
        themes = Theme.objects.filter(path=path)
        LogEntry.objects.log_actions(request.user.pk, themes, CHANGE, "Republished its puzzle.")
        messages.success(request, f"Republished {path}. Players under way finish the old grid.")
    else:
        messages.info(request, f"The puzzle of {path} is up to date already.")
    return redirect("pending")
