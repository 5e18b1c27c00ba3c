"""What a vocabulary game must do, and what those with four choices share."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest
from django.utils.translation import gettext

from wordgames.core.quiz import Question
from wordgames.lexicon.cards import Card
from wordgames.pages.words.sitting import Sitting
from wordgames.pages.words.word_pool import Pool
from wordgames.web.errors import Refused

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise


class VocabularyGame(ABC):
    route: str  # It also salts the game's sittings.
    template: str  # of a question
    icon: str
    title: "_StrOrPromise"
    blurb: "_StrOrPromise"

    @abstractmethod
    def set_questions(self, pool: Pool) -> list[Question]:
        """Returns five questions, or fewer if the dictionary can't give five."""

    @abstractmethod
    def take(self, request: HttpRequest, sitting: Sitting) -> Sitting:
        """Returns the sitting after what was posted. To post it again must do no more."""

    @abstractmethod
    def context(
        self, request: HttpRequest, sitting: Sitting, cards: dict[str, Card]
    ) -> dict[str, Any]:
        """Returns what the template needs for the question in hand."""

    def words_of(self, question: Question) -> list[str]:
        """Returns the words whose cards a question shows."""
        return [question.word]

    def solution(self, card: Card) -> str | None:
        return card.word


def chosen(request: HttpRequest, question: Question) -> str | None:
    """Returns the choice that was posted, if one was."""
    if "choice" not in request.POST:
        return None
    by_number = {str(place): choice for place, choice in enumerate(question.choices)}
    if request.POST["choice"] not in by_number:
        raise Refused(400, gettext("Choose one of the four answers."))
    return by_number[str(request.POST["choice"])]
