"""The admin's list of words with the whole dictionary, against the same with a hundredth of it."""

from collections.abc import Iterator
from functools import partial

from django.conf import settings
from django.contrib import admin
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import F
from django.template.response import TemplateResponse
from django.test import RequestFactory, override_settings

from accounts.models import User
from benchmarks.measuring import Figure, seconds
from wordgames.lexicon.models import Word

PAGES = {"list": "", "search": "q=s", "filter": "tier__exact=3"}  # Each fills a page in both.
UNCOLLECTED = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}


def run() -> Iterator[Figure]:
    with override_settings(STORAGES=settings.STORAGES | UNCOLLECTED), transaction.atomic():
        large = _milliseconds()
        Word.objects.alias(rest=F("pk") % 100).exclude(rest=0).delete()
        small, baseline = _milliseconds(), f"{Word.objects.count():,} words"
        transaction.set_rollback(True)
    for name, ours in large.items():
        met = ours <= 2 * small[name]
        yield Figure(f"admin {name}", "ms", ours, small[name], baseline, "at most 2×", met)


def _milliseconds() -> dict[str, float]:
    return {
        name: 1000 * min(seconds(partial(_open, query)) for _ in range(20))
        for name, query in PAGES.items()
    }


def _open(query: str) -> None:
    request = RequestFactory().get(f"/admin/lexicon/word/?{query}")
    request.user = User(is_staff=True, is_superuser=True)
    request.session = SessionStore()
    page = admin.site.get_model_admin(Word).changelist_view(request)
    assert isinstance(page, TemplateResponse)
    page.render()
