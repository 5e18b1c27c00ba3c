"""The themes, and the archive of daily puzzles."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
