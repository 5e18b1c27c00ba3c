"""WordFren's badges, and the figures that earn them."""

from datetime import timedelta

from django.db.models import IntegerField, Max, Q, QuerySet, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player, Result
from accounts.summaries import Badge, Ladder
from puzzles.wordfren import worlds
from puzzles.wordfren.models import Mode

_POINTS, _WORDS = _("Score %(goal)s points in a ranked round"), _("Make %(goal)s words in all")
_STARS, _WORLDS = _("Win %(goal)s stars in Word Worlds"), _("Have %(goal)s worlds open")
LADDERS = (
    Ladder(
        "points",
        _("Best ranked round"),
        [
            Badge(5_000, pgettext_lazy("a badge", "Warmed up"), _POINTS),
            Badge(12_000, pgettext_lazy("a badge", "Wordsmith"), _POINTS),
            Badge(25_000, pgettext_lazy("a badge", "Avalanche"), _POINTS),
        ],
    ),
    Ladder(
        "words",
        _("Words made"),
        [
            Badge(100, pgettext_lazy("a badge", "Chatterbox"), _WORDS),
            Badge(1_000, pgettext_lazy("a badge", "Walking dictionary"), _WORDS),
        ],
    ),
    Ladder(
        "stars",
        _("Stars won"),
        [
            Badge(10, pgettext_lazy("a badge", "Stargazer"), _STARS),
            Badge(100, pgettext_lazy("a badge", "Constellation"), _STARS),
        ],
    ),
    Ladder(
        "worlds",
        _("Worlds open"),
        [
            Badge(2, pgettext_lazy("a badge", "Traveller"), _WORLDS),
            Badge(5, pgettext_lazy("a badge", "Explorer"), _WORLDS),
        ],
    ),
)


def figures(finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
    """Branches are left out, since some of their words are another round's."""
    if finished.query.is_empty():
        return {"points": 0, "words": 0, "stars": 0, "worlds": 1}
    totals = finished.filter(round__schedule=[]).aggregate(
        points=Max(Cast(KT("facts__points"), IntegerField()), filter=~Q(day=None), default=0),
        words=Sum(Cast(KT("facts__words"), IntegerField()), default=0),
        last_world=Max("started_at", filter=Q(round__puzzle__mode=Mode.WORLD)),
    )
    last = totals.pop("last_world")
    way = worlds.journey(player, last + timedelta(microseconds=1)).values() if last else ()
    stars, opened = sum(one.stars for one in way), sum(one.is_open for one in way)
    return totals | {"stars": stars, "worlds": max(opened, 1)}  # The first is always open.
