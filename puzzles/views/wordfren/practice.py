"""The archive, practice boards and the lesson."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
