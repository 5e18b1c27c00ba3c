"""Stores a pupil's answers to Spelling and Meanings, each exactly once."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Pupil
from puzzles.classwork import drill
from puzzles.classwork.drill import Answer
from puzzles.classwork.models import Attempt, Kind, Work
from puzzles.letters import is_blocked
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused

LONGEST_THINK = timedelta(minutes=2)  # A longer gap is taken to be a break.


def answers_of(attempt: Attempt) -> list[Answer]:
    return [Answer(*stored) for stored in attempt.answers]


def asked_words(work: Work) -> list[str]:
    """Its words, less any that were blocked after it was set."""
    blocked = blocked_now()
    return [word for word in work.words if not is_blocked(word, blocked)]


def waiting(attempt: Attempt, words: list[str]) -> list[str]:
    return drill.waiting(words, answers_of(attempt), f"{attempt.work_id}:{attempt.pupil_id}")


def choices(attempt: Attempt, word: str) -> list[str]:
    clues = attempt.work.clues
    asked = {each: clues[each] for each in asked_words(attempt.work)}
    return drill.choices(word, asked, f"{attempt.pk}:{len(attempt.answers)}")


def begin(work: Work, pupil: Pupil) -> None:
    Attempt.objects.get_or_create(work=work, pupil=pupil)


@transaction.atomic
def answer(work: Work, pupil: Pupil, number: int, given: str, hinted: bool) -> None:
    """Judges the answer that follows `number` others. A repeat, or an old page's, is dropped."""
    attempt = Attempt.objects.select_for_update().filter(work=work, pupil=pupil).first()
    if not attempt or number != len(attempt.answers):
        return
    if not (left := waiting(attempt, asked_words(work))):
        return
    if work.kind == Kind.MEANINGS and given not in choices(attempt, left[0]):
        raise Refused(400, _("Choose one of the words shown."))
    now = timezone.now()
    thought = max(min(now - attempt.moved_at, LONGEST_THINK), timedelta())
    attempt.answers.append(Answer(left[0], given, drill.is_right(left[0], given), hinted))
    attempt.played_ms += thought // timedelta(milliseconds=1)
    attempt.moved_at = now
    attempt.save()
