"""Word Search's badges, and the figures that earn them."""

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Result
from accounts.summaries import Badge, Ladder
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.names import MADE

QUICK_SECONDS = 120

_SOLVED = _("Solve %(goal)s word searches")
LADDERS = (
    Ladder(
        "solved",
        _("Puzzles solved"),
        [
            Badge(5, pgettext_lazy("a badge", "Seeker"), _SOLVED),
            Badge(50, pgettext_lazy("a badge", "Detective"), _SOLVED),
        ],
    ),
    Ladder(
        "hard",
        _("Hard, with no hint"),
        [
            Badge(1, pgettext_lazy("a badge", "Sharp eyes"), _("Solve a hard one with no hint")),
            Badge(
                10,
                pgettext_lazy("a badge", "Eagle eye"),
                _("Solve %(goal)s hard ones with no hint"),
            ),
        ],
    ),
    Ladder(
        "quick",
        _("Against the clock"),
        [
            Badge(
                1,
                pgettext_lazy("a badge", "Lightning"),
                _("Solve one in under two minutes with no hint"),
            )
        ],
    ),
)


def figures(finished: QuerySet[Result]) -> dict[str, int]:
    """A made puzzle counts only as solved, since it may be as easy as its maker likes."""
    unaided = Q(facts__hints=0) & ~Q(solve__search__name__startswith=MADE)
    return finished.aggregate(
        solved=Count("pk"),
        hard=Count("pk", filter=unaided & Q(facts__difficulty=Difficulty.HARD.value)),
        quick=Count("pk", filter=unaided & Q(facts__seconds__lt=QUICK_SECONDS)),
    )
