"""Routes of the grid games."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
