"""The page of unpublished changes, and its one action."""

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from puzzles.wordsearch import publishing as wordsearch
from wordgames.core.days import ONE_DAY, days_from
from wordgames.lexicon import editions
from wordgames.lexicon.draft_changes import changes
from wordgames.lexicon.drafts import read_draft
from wordgames.lexicon.models import Edition, Theme
from wordgames.pages.pending.previews import coming, how_search_differs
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
        "outdated": [
            (new[0], how_search_differs(old[0], new[0]))
            for old, new in wordsearch.outdated_themes()
        ],
    }
    return render(request, "admin/pending.html", admin.site.each_context(request) | context)


@require_POST
def republish(request: HttpRequest) -> HttpResponse:
    path = request.POST.get("theme", "")[:100]
    if wordsearch.republish(path):
        assert request.user.pk
        themes = Theme.objects.filter(path=path)
        LogEntry.objects.log_actions(request.user.pk, themes, CHANGE, "Republished its puzzle.")
        messages.success(request, f"Republished {path}. Players under way finish the old grid.")
    else:
        messages.info(request, f"The puzzle of {path} is up to date already.")
    return redirect("pending")
