from django.urls import path

from tests.toy_game import views

urlpatterns = [path("longest/", views.play, name="longest")]
