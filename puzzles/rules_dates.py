"""Which version of the rules a new puzzle gets, by its day."""

from datetime import date

from django.db.models import Max

from wordgames.models import RulesStart


def version_on(day: date) -> int:
    """Returns the version in force on a day. A puzzle with no day of its own takes today's."""
    started = RulesStart.objects.filter(first_day__lte=day)
    return started.aggregate(version=Max("version"))["version"] or 1
