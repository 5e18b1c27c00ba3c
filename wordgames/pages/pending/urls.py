"""Routes under /admin/pending/."""

from django.contrib import admin
from django.urls import path

from wordgames.pages.pending import views

urlpatterns = [
    path("", admin.site.admin_view(views.pending), name="pending"),
]
