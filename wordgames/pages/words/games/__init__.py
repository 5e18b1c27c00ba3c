"""The vocabulary games. Each sets its own questions and judges its own answers."""

from wordgames.pages.words.games.guess_the_origin import GuessTheOrigin
from wordgames.pages.words.games.guess_the_word import GuessTheWord
from wordgames.pages.words.games.quiz import Quiz

QUIZ, GUESS_THE_WORD, GUESS_THE_ORIGIN = GAMES = Quiz(), GuessTheWord(), GuessTheOrigin()
