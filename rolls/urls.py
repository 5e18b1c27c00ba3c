"""RWGdle's routes."""

from django.urls import path

from rolls.views import card_book, daily, history

urlpatterns = [
    path("roll/", daily.page, name="roll"),
    path("cards/", card_book.cards, name="cards"),
    path("roll/score/", card_book.score, name="roll-score"),
    path("roll/history/", history.page, name="roll-history"),
    path("roll/history/<day>/", card_book.past, name="roll-past"),
    path("roll/<day>/reveal/", daily.replay, name="roll-replay"),
    path("roll/<day>/reveal/<int:number>/", daily.card, name="roll-card"),
    path("roll/<day>/result/", daily.result, name="roll-result"),
]
