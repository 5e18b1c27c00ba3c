"""The quiz: pick a word's meaning. A word that is missed comes back, at growing intervals."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts import missed_words
from accounts.players import current_player, ensure_player
from wordgames.core.quiz import Question, Sense, set_quiz
from wordgames.lexicon.cards import Card
from wordgames.pages.words.games.base import VocabularyGame, chosen
from wordgames.pages.words.sitting import Sitting
from wordgames.pages.words.word_pool import Pool, fair_cards
from wordgames.web.days import today

DECOYS = 200


class Quiz(VocabularyGame):
    route, template, icon = "quiz", "words/games/_meanings.html", "book"
    title = gettext_lazy("The quiz")
    blurb = gettext_lazy(
        "Pick the right meaning. A word that you miss comes back until you know it."
    )

    def set_questions(self, pool: Pool) -> list[Question]:
        missed = missed_words.of(pool.player)
        due = missed.filter(due_on__lte=today()).values_list("word", flat=True)
        waiting = set(missed.filter(due_on__gt=today()).values_list("word", flat=True))
        first = fair_cards(due, pool.dictionary) | pool.personal()
        common = pool.common(DECOYS)
        senses = {
            word: Sense(card.pos, card.meaning, frozenset({card.lemma, *card.synonyms} - {""}))
            for word, card in (first | common).items()
        }
        asked, spare = (
            [word for word in words if word not in waiting] for words in (first, common)
        )
        return set_quiz(asked, list(common), senses, pool.chance, pool.chance.shuffled(spare))

    def take(self, request: HttpRequest, sitting: Sitting) -> Sitting:
        if (choice := chosen(request, sitting.question)) is None:
            return sitting
        if choice == (word := sitting.question.word):
            missed_words.get_right(current_player(request), word, today())
        else:
            missed_words.miss(ensure_player(request), word, today())
        return sitting.answered(choice)

    def context(
        self, request: HttpRequest, sitting: Sitting, cards: dict[str, Card]
    ) -> dict[str, Any]:
        word, choices = sitting.question
        missed = missed_words.of(current_player(request)).filter(word=word).first()
        return {
            "choices": [cards[choice] for choice in choices],
            "missed": missed,
            "days": (missed.due_on - today()).days if missed and missed.due_on else None,
        }

    def words_of(self, question: Question) -> list[str]:
        return question.choices
