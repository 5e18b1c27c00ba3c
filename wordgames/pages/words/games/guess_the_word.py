"""Guess the word: read a meaning, and type its word in three tries."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from wordgames.core import word_guess
from wordgames.core.quiz import QUESTIONS, Question
from wordgames.lexicon.cards import Card
from wordgames.lexicon.models import Definition
from wordgames.pages.words.games.base import VocabularyGame
from wordgames.pages.words.sitting import Sitting
from wordgames.pages.words.word_pool import Pool, fair_cards
from wordgames.web.dictionary import dictionary_now, is_spelling
from wordgames.web.errors import Refused

SPARE = 40


class GuessTheWord(VocabularyGame):
    route, template, icon = "guess-the-word", "words/games/_word.html", "hint"
    title = gettext_lazy("Guess the word")
    blurb = gettext_lazy("Read a meaning and type its word. Each of three tries shows you more.")

    def set_questions(self, pool: Pool) -> list[Question]:
        # A form shows its lemma's meaning, so it is the lemma that the meaning asks for.
        lemmas = [
            card.lemma if card.kind == Definition.Kind.FORM else word
            for word, card in (pool.personal() | pool.common(SPARE)).items()
        ]
        words = [
            word
            for word, card in fair_cards(lemmas, pool.dictionary).items()
            if card.kind == Definition.Kind.ENTRY
            and word_guess.SHORTEST <= len(word) <= word_guess.LONGEST
        ]
        # The shortest first, as a warm-up.
        return [Question(word, []) for word in sorted(words[:QUESTIONS], key=len)]

    def take(self, request: HttpRequest, sitting: Sitting) -> Sitting:
        if "hint" not in request.POST and "guess" not in request.POST:
            return sitting
        guess = "" if "hint" in request.POST else request.POST.get("guess", "").strip().lower()
        if "hint" not in request.POST and not is_spelling(guess):
            raise Refused(400, gettext("Type one word, with only the letters A to Z."))
        word = sitting.question.word
        card = dictionary_now().card(word)
        if guess and guess in (word, card and card.british, card and card.american):
            return sitting.answered(word)
        if guess and guess in sitting.tries:
            return sitting
        if len(sitting.tries) == word_guess.TRIES - 1:
            return sitting.answered(guess)
        return replace(sitting, tries=[*sitting.tries, guess])

    def context(
        self, request: HttpRequest, sitting: Sitting, cards: dict[str, Card]
    ) -> dict[str, Any]:
        word, tries = sitting.question.word, sitting.tries
        return {
            "letters": word_guess.shown_letters(word, tries),
            "jumble": word_guess.jumbled(word) if tries else "",
            "tries_left": word_guess.TRIES - len(tries),
            "was_wrong": bool(tries and tries[-1]),
            "was_synonym": bool(tries) and tries[-1] in cards[word].synonyms,
        }
