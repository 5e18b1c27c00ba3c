"""The admin's page of unpublished changes, with previews of the coming days' puzzles."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from accounts import games
from wordgames.core.admin_turns import takes_own_turns
from wordgames.core.days import ONE_DAY, days_from
from wordgames.core.vocabulary import Vocabulary, themes_from
from wordgames.lexicon import editions
from wordgames.lexicon.draft_changes import Preview, changes
from wordgames.lexicon.drafts import Draft, read_draft
from wordgames.lexicon.models import Edition
from wordgames.publishing import DAYS_AHEAD
from wordgames.web import lanes
from wordgames.web.days import today


@dataclass(frozen=True)
class Day:
    day: date
    previews: tuple[Preview, ...]


def coming(days: list[date], draft: Draft, latest: Vocabulary, edition: int) -> list[Day]:
    """Previews these days' puzzles as `precompute` would store them, beside those stored."""
    # Making a puzzle reads only the small lists, so the word graphs need not be built again.
    lists = replace(
        latest,
        common=frozenset(draft.lists["common"]),
        everyday=frozenset(draft.lists["everyday"]),
        blocked=draft.blocked,
        rude=frozenset(draft.lists["rude"]),
        grim=frozenset(draft.lists["grim"]),
        themes=themes_from(draft.lists["themes"]),
    )
    return [
        Day(day, tuple(one for game in games.main() for one in game.previews(day, lists, edition)))
        for day in days
    ]


@takes_own_turns
@require_safe
def pending(request: HttpRequest) -> HttpResponse:
    """Compares every word, which takes seconds. So a browser first gets a page that says so.

    That page's script asks again without naming HTML, and its link for no script has `?whole`.
    """
    frame = admin.site.each_context(request) | {"title": "Unpublished changes"}
    if "text/html" in request.headers.get("Accept", "") and "whole" not in request.GET:
        return render(request, "admin/pending_wait.html", frame)
    return _comparison(request, frame)


@lanes.ADMIN
def _comparison(request: HttpRequest, frame: dict[str, Any]) -> HttpResponse:
    latest = Edition.objects.only("starts_on", "published_at").latest("pk")
    draft, published = read_draft(), editions.vocabulary(latest.pk)
    days = coming(days_from(today() + ONE_DAY, DAYS_AHEAD), draft, published, latest.pk)
    context = {
        "latest": latest,
        "waiting": latest.pk != editions.edition_on(today()),
        "changes": changes(published, draft),
        "days": days,
        "altered": [(day.day, one) for day in days for one in day.previews if one.altered],
    }
    for game in games.main():
        context |= game.pending_context()
    return render(request, "admin/pending.html", frame | context)


urlpatterns = [path("", admin.site.admin_view(pending), name="pending")]
