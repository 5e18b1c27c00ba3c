"""The read-only admin of the editions that `precompute` has published."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from wordgames import site_days
from wordgames.lexicon.admin.pagination import ReadOnly
from wordgames.lexicon.editions import edition_on
from wordgames.lexicon.models import Edition


@admin.register(Edition)
class EditionAdmin(ReadOnly):
    list_display = ["__str__", "state", "starts_on", "published_at"]
    fields = ["state", "starts_on", "published_at", "digest"]
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).only("starts_on", "published_at", "digest")

    def state(self, edition: Edition) -> str:
        today = site_days.current().day_of(timezone.now())
        day = max(today, edition.starts_on)
        if edition_on(day) != edition.pk:
            return "Replaced"
        return "In force" if day == today else "Waiting for its day"
