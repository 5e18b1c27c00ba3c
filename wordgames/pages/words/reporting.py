"""Takes a player's report of a word."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from accounts.rate_limits import Limit
from wordgames.lexicon.cards import Dictionary
from wordgames.lexicon.models import Report

REPORTS = Limit("reports", 30, 3600, gettext_noop("That is a lot of reports."))
# The queue is ordered by count, so one voice counts once.
ONE_VOICE = Limit("the same report", 1, 30 * 24 * 3600)


def report(word: str, kind: Report.Kind, who: str, dictionary: Dictionary) -> None:
    """Counts the report, or raises ValueError with the reason why there is nothing to report."""
    shown = {"word": word.upper()}
    if word in dictionary.blocked:
        raise ValueError(gettext("This site has taken that word out on purpose."))
    if kind != Report.Kind.MISSING:
        if not dictionary.card(word):
            raise ValueError(
                gettext("%(word)s isn’t in our dictionary. Check its spelling.") % shown
            )
    elif dictionary.vocabulary.tier(word):
        raise ValueError(
            gettext("%(word)s already counts. On a board it needs 3 or more touching tiles.")
            % shown
        )
    with transaction.atomic():
        if ONE_VOICE.allows(f"{who} {kind} {word}"):
            row, _ = Report.objects.get_or_create(word=word, kind=kind)
            changes = {"times": F("times") + 1, "last_at": timezone.now(), "closed": False}
            Report.objects.filter(pk=row.pk).update(**changes)
