"""Replays, and races against them."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
