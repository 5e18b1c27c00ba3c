"""The page of unpublished changes."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts import games
from wordgames.core.days import ONE_DAY, days_from
from wordgames.lexicon import editions
from wordgames.lexicon.draft_changes import changes
from wordgames.lexicon.drafts import read_draft
from wordgames.lexicon.models import Edition
from wordgames.pages.pending.previews import coming
from wordgames.publishing import DAYS_AHEAD
from wordgames.web.days import today


@require_safe
def pending(request: HttpRequest) -> HttpResponse:
    latest = Edition.objects.only("starts_on", "published_at").latest("pk")
    draft, published = read_draft(), editions.vocabulary(latest.pk)
    days = coming(days_from(today() + ONE_DAY, DAYS_AHEAD), draft, published, latest.pk)
    context = {
        "title": "Unpublished changes",
        "latest": latest,
        "waiting": latest.pk != editions.edition_on(today()),
        "changes": changes(published, draft),
        "days": days,
        "altered": [(day.day, one) for day in days for one in day.previews if one.altered],
    }
    for game in games.main():
        context |= game.pending_context()
    return render(request, "admin/pending.html", admin.site.each_context(request) | context)
