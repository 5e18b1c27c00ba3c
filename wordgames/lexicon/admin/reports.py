"""The admin's queue of players' reports, the most often made first."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from wordgames.core.batches import batches
from wordgames.lexicon.admin.editable_lists import Curated, Unsafe, each_of, setting
from wordgames.lexicon.admin.forms import WORD
from wordgames.lexicon.admin.words import add_to, keep_enough_common
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.history import Recorder
from wordgames.lexicon.models import BlockedWord, Report, Word
from wordgames.lexicon.models.lists import NEW_WORDS_TIER


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        unfiltered, *others = super().choices(changelist)
        yield from ({**unfiltered, "display": "Open"}, *others)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(closed=self.value() == "closed")


@admin.register(Report)
class ReportAdmin(Curated):
    list_display = ["reported", "kind", "times", "now", "last_at"]
    list_display_links = None
    list_filter = [StateFilter, "kind"]
    search_fields = ["^word"]
    fields = ["word", "kind", "times", "last_at", "closed"]
    readonly_fields = ["word", "kind", "times", "last_at"]
    actions = ["accept", "refuse", "block", "close", "reopen"]
    timing = "Acting on a report closes it. A block acts at once, the rest from the next edition."

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Report.objects.annotate(
            accepted=Exists(Word.objects.filter(text=OuterRef("word"), accepted=True)),
            blocked=Exists(BlockedWord.objects.filter(text=OuterRef("word"))),
        )

    @admin.display(description="Word", ordering="word")
    def reported(self, report: Report) -> str:
        table = "definition" if report.kind == Report.Kind.DEFINITION else "word"
        url = reverse(f"admin:lexicon_{table}_changelist", query={"q": f"{report.word}."})
        return format_html('<a href="{}">{}</a>', url, report.word)

    @admin.display(description="The word is now")
    def now(self, report: Any) -> str:
        return "blocked" if report.blocked else "accepted" if report.accepted else "not accepted"

    @admin.action(description="Accept the word in WordFren", permissions=["change"])
    def accept(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        def work(changes: Recorder) -> None:
            texts = _settle(changes, rows, [Report.Kind.MISSING])
            if blocked := blocked_now().intersection(texts):
                raise Unsafe(f"“{min(blocked)}” is blocked. Unblock it first.")
            changes.update(map(_word, texts), accepted=True)

        self.in_bulk(request, rows, "Accepted from reports", work)

    @admin.action(description="Stop accepting the word", permissions=["change"])
    def refuse(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        def work(changes: Recorder) -> None:
            texts = _settle(changes, rows, [Report.Kind.NOT_A_WORD])
            changes.update((word for word in map(_word, texts) if word.pk), accepted=False)
            keep_enough_common()

        self.in_bulk(request, rows, "No longer accepted, from reports", work)

    @admin.action(description="Block the word, at once", permissions=["change"])
    def block(self, request: HttpRequest, rows: QuerySet[Report]) -> None:
        def work(changes: Recorder) -> None:
            add_to(changes, BlockedWord, _settle(changes, rows, Report.Kind.values))

        self.in_bulk(request, rows, "Blocked from reports", work)

    close = setting("Close, changing nothing", "Closed reports", closed=True)
    reopen = setting("Open again", "Reopened reports", closed=False)


def _settle(changes: Recorder, rows: QuerySet[Report], answered: Sequence[str]) -> list[str]:
    """Close the reports, and their words' others of the `answered` kinds. Return the words."""
    reports = list(each_of(rows))
    for report in reports:
        if not WORD.fullmatch(report.word):
            raise Unsafe(f"“{report.word}” isn’t a word of two or more letters from A to Z.")
    changes.update(reports, closed=True)
    words = sorted({report.word for report in reports})
    for batch in batches(words):
        others = Report.objects.filter(word__in=batch, kind__in=answered, closed=False)
        changes.update(others, closed=True)
    return words


def _word(text: str) -> Word:
    return Word.objects.filter(text=text).first() or Word(text=text, tier=NEW_WORDS_TIER)
