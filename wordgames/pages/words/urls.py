"""Routes of the dictionary's pages."""

from django.urls import path
from django.views.decorators.http import require_safe

from wordgames.pages.words.feed import WordOfTheDayFeed
from wordgames.pages.words.games import GUESS_THE_ORIGIN, GUESS_THE_WORD
from wordgames.pages.words.views import cards, daily, games, mine

urlpatterns = [
    path("words/", cards.look_up, name="look-up"),
    path("words/<str:text>/", cards.card, name="word"),
    path("report/", cards.report, name="report"),
    path("word-of-the-day/", daily.word_of_the_day, name="word-of-the-day"),
    path("word-of-the-day/archive/", daily.archive, name="word-archive"),
    path("word-of-the-day/feed.xml", require_safe(WordOfTheDayFeed()), name="word-feed"),
    path("word-of-the-day/<str:day_text>/", daily.word_of_the_day, name="word-of-the-day"),
    path("my-words/", mine.my_words, name="my-words"),
    path("my-words/quiz/", mine.quiz, name="quiz"),
    path("vocabulary-games/", games.index, name="vocabulary-games"),
    path("vocabulary-games/word/", games.play, {"game": GUESS_THE_WORD}, GUESS_THE_WORD.route),
    path(
        "vocabulary-games/origin/", games.play, {"game": GUESS_THE_ORIGIN}, GUESS_THE_ORIGIN.route
    ),
]
