"""A block answers every report of its word, wherever it is made."""

from collections.abc import Iterator

from django.db.models import QuerySet

from wordgames.lexicon.models import BlockedWord, ChangeSet, Report


def of_blocked_words() -> QuerySet[Report]:
    """Those that are still open."""
    return Report.objects.filter(closed=False, word__in=BlockedWord.objects.values("text"))


def closed_by(entry: ChangeSet) -> Iterator[Report]:
    """The reports of the words that the entry blocks, closed but not yet saved."""
    touched = entry.changes.filter(table=BlockedWord._meta.model_name).values("label")
    for report in of_blocked_words().filter(word__in=touched):
        report.closed = True
        yield report
