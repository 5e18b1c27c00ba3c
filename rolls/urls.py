"""RWGdle's routes."""

from django.urls import path

from rolls import views

urlpatterns = [
    path("roll/", views.page, name="roll"),
    path("roll/<day>/reveal/", views.replay, name="roll-replay"),
    path("roll/<day>/reveal/<int:number>/", views.card, name="roll-card"),
    path("roll/<day>/result/", views.result, name="roll-result"),
]
