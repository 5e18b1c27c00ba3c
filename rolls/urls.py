"""RWGdle's routes."""

from django.urls import path

from rolls import book_views, views

urlpatterns = [
    path("roll/", views.page, name="roll"),
    path("cards/", book_views.cards, name="cards"),
    path("roll/score/", book_views.score, name="roll-score"),
    path("roll/history/", book_views.history, name="roll-history"),
    path("roll/history/<day>/", book_views.past, name="roll-past"),
    path("roll/<day>/reveal/", views.replay, name="roll-replay"),
    path("roll/<day>/reveal/<int:number>/", views.card, name="roll-card"),
    path("roll/<day>/result/", views.result, name="roll-result"),
]
