"""Routes. A worker's scope is its own folder, so it is served from the root."""

from django.urls import path

from wordgames.pages.app import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("sw.js", views.worker, name="worker"),
    path("offline/", views.offline, name="offline"),
]
