"""A go at a vocabulary game. It travels signed, in the form and the address, and isn't stored."""

from dataclasses import dataclass, field
from typing import Self

from django.core import signing
from django.utils.translation import gettext, gettext_noop

from wordgames.core.quiz import Question
from wordgames.web.errors import Refused

STALE = gettext_noop("That game is out of date. Start a new one from Vocabulary games.")
LASTS = 24 * 3600  # seconds from the last answer


@dataclass(frozen=True)
class Sitting:
    questions: list[Question]
    answers: list[str] = field(default_factory=list)
    tries: list[str] = field(default_factory=list)  # at the question in hand; a hint is ""

    @property
    def over(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[len(self.answers)]

    def answered(self, answer: str) -> "Sitting":
        return Sitting(self.questions, [*self.answers, answer])

    def signed(self, salt: str) -> str:
        return signing.dumps([self.questions, self.answers, self.tries], salt=salt, compress=True)

    @classmethod
    def unsigned(cls, token: str, salt: str) -> Self:
        try:
            rows, *progress = signing.loads(token, salt=salt, max_age=LASTS)
        except (signing.BadSignature, UnicodeError):
            raise Refused(400, gettext(STALE)) from None
        return cls([Question(*row) for row in rows], *progress)
