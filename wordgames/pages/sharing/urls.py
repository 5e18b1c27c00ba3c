"""Routes."""

from django.urls import path

from wordgames.pages.sharing import views

urlpatterns = [
    path("shared/<str:token>/", views.page, name="shared"),
    path("shared/<str:token>/preview.png", views.picture, name="shared-picture"),
]
