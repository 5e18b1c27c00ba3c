"""A finished round, move by move, and branches from it."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
