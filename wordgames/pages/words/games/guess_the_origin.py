"""Where is it from?: pick the language in which a word began its journey into English."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from wordgames.core.origin_quiz import LANGUAGES, set_origin_quiz, source_of
from wordgames.core.quiz import Question
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon.cards import Card
from wordgames.lexicon.models import Definition
from wordgames.pages.words.games.base import VocabularyGame, chosen
from wordgames.pages.words.sitting import Sitting
from wordgames.pages.words.word_pool import Pool, fair_cards

SPARE_OF_A_LANGUAGE = 3


class GuessTheOrigin(VocabularyGame):
    route, template, icon = "guess-the-origin", "words/games/_origin.html", "globe"
    title = gettext_lazy("Where is it from?")
    blurb = gettext_lazy(
        "Pick the language that a word began in, then see its journey into English."
    )

    def set_questions(self, pool: Pool) -> list[Question]:
        # Spare words are drawn by language, or nearly all would be Latin or Old English.
        spare = [
            pool.chance.pick(words)
            for words in _common_by_source(pool.dictionary.vocabulary)
            for _ in range(SPARE_OF_A_LANGUAGE)
        ]
        drawn = fair_cards(pool.chance.shuffled(spare), pool.dictionary)
        entries = {word: card for word, card in drawn.items() if card.kind == Definition.Kind.ENTRY}
        origins = {
            word: card.origins
            for word, card in (pool.personal() | entries).items()
            if card.meaning[1:].islower()  # A name gives it away, as in "a Japanese food".
        }
        return pool.chance.shuffled(set_origin_quiz(list(origins), origins, pool.chance))

    def take(self, request: HttpRequest, sitting: Sitting) -> Sitting:
        choice = chosen(request, sitting.question)
        return sitting if choice is None else sitting.answered(choice)

    def context(
        self, request: HttpRequest, sitting: Sitting, cards: dict[str, Card]
    ) -> dict[str, Any]:
        return {"choices": sitting.question.choices}

    def solution(self, card: Card) -> str | None:
        return source_of(card.origins)


@lru_cache(maxsize=2)
def _common_by_source(vocabulary: Vocabulary) -> list[list[str]]:
    words = defaultdict(list)
    for word, origins in vocabulary.origins.items():
        if word in vocabulary.common:
            words[source_of(origins)].append(word)
    return [words[language] for language in LANGUAGES if words[language]]
