"""The verdict on a result, for a game's own page: `{% load verdicts %}`."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts import results
from accounts.games import Game
from accounts.models import Result
from accounts.players import current_player
from accounts.summaries import Standing
from wordgames.core.spread import Spread
from wordgames.pages.stats import verdicts
from wordgames.pages.stats.histograms import bars_of
from wordgames.pages.stats.verdicts import Verdict

register = template.Library()


@register.simple_tag
def verdict_on(request: HttpRequest, result: Result | None) -> Verdict | None:
    """Judges one of the visitor's results, if it is stored and finished."""
    if not (result and result.pk and result.finished):
        return None
    return verdicts.verdict_on(result, current_player(request))


@register.simple_tag
def verdict_in(request: HttpRequest, game: str, slot: object) -> Verdict | None:
    """Judges the visitor's result in a slot, for a page that doesn't have it to hand."""
    return verdict_on(request, results.find(current_player(request), game, str(slot)))


@register.inclusion_tag("stats/_histogram.html")
def histogram(
    spread: Spread, game: Game, described_by: str, standing: Standing | None = None
) -> dict[str, Any]:
    """Draws a spread. Give its `standing` if that puts it on a scale of its own."""
    value_at = standing.value_at if standing else int
    bars = bars_of(spread, game.measure, game.lower_is_better, value_at)
    return {"bars": bars, "measure": game.measure, "described_by": described_by}
