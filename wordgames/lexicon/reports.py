"""Finds the reports that a block closes: all of its word's, wherever the block is made."""

from collections.abc import Iterator

from django.db.models import QuerySet

from wordgames.lexicon.models import BlockedWord, ChangeSet, Report


def of_blocked_words() -> QuerySet[Report]:
    """The reports of blocked words that are still open."""
    return Report.objects.filter(closed=False, word__in=BlockedWord.objects.values("text"))


def closed_by(entry: ChangeSet) -> Iterator[Report]:
    """The reports of the words that the entry blocks, closed but not yet saved."""
    touched = entry.changes.filter(table=BlockedWord._meta.model_name).values("label")
    for report in of_blocked_words().filter(word__in=touched):
        report.closed = True
        yield report
