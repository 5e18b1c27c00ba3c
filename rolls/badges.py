"""RWGdle's badges, and the figures that earn them."""

from django.db.models import Max, QuerySet
from django.db.models.functions import Length
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Result
from accounts.summaries import Badge, Ladder
from rolls.engine.standing import TIERS

_LUCK = _("Roll a word that beats %(goal)s%% of the dictionary")
LADDERS = (
    Ladder(
        "luck",
        _("Luckiest roll"),
        [
            Badge(TIERS["Rare"], pgettext_lazy("a badge", "Lucky penny"), _LUCK),
            Badge(TIERS["Epic"], pgettext_lazy("a badge", "Horseshoe"), _LUCK),
            Badge(TIERS["Mythic"], pgettext_lazy("a badge", "Four-leaf clover"), _LUCK),
        ],
    ),
    Ladder(
        "letters",
        _("Longest roll"),
        [
            Badge(
                14,
                pgettext_lazy("a badge", "Mouthful"),
                _("Roll a word of %(goal)s letters or more"),
            )
        ],
    ),
)


def figures(finished: QuerySet[Result]) -> dict[str, int]:
    best = finished.aggregate(
        per_mille=Max("roll__per_mille", default=0), letters=Max(Length("roll__word"), default=0)
    )
    return {"luck": best["per_mille"] // 10, "letters": best["letters"]}
