"""The server's time for 120 pupils at one address to log in and spell twenty words each."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.test import Client, override_settings
from django.urls import reverse

from accounts.classes import cards, roster
from accounts.models import Pupil, User
from benchmarks.admin import UNCOLLECTED
from benchmarks.measuring import Figure
from puzzles.classwork import attempts
from puzzles.classwork.models import Attempt, Work
from wordgames.lexicon import editions
from wordgames.web.days import today

PUPILS, WORDS, FEW, LIMIT = 120, 20, 10, 60


def run() -> Iterator[Figure]:
    Path(settings.STATIC_ROOT).mkdir(exist_ok=True)  # WhiteNoise warns if it is missing.
    teacher = User.objects.for_email("teacher@pupils.test")
    with override_settings(STORAGES=settings.STORAGES | UNCOLLECTED, ALLOWED_HOSTS=["testserver"]):
        _seconds(teacher, 1)  # This loads the templates and the lists.
        baseline = _seconds(teacher, FEW) * PUPILS / FEW
        ours = _seconds(teacher, PUPILS)
    teacher.delete()
    target = f"at most {LIMIT} s"
    yield Figure("pupils", "s", ours, baseline, f"12 classes of {FEW}", target, ours <= LIMIT)


def _seconds(teacher: User, size: int) -> float:
    names = [f"Pupil {number}" for number in range(size)]
    school_class = roster.make(teacher, f"Class of {size}", names)
    common = editions.vocabulary(editions.edition_on(today())).common
    words = sorted(word for word in common if re.fullmatch("b.....", word))[:WORDS]
    client = Client()
    client.force_login(teacher)
    fields = {"kind": "spelling", "words": "\n".join(words), "due": today(), "title": "Week 1"}
    client.post(reverse("new-work", args=[school_class.pk]), fields)
    work = Work.objects.get(school_class=school_class)
    return sum(_lesson(pupil, work) for pupil in roster.pupils_of(school_class))


def _lesson(pupil: Pupil, work: Work) -> float:
    """Returns the CPU time of a pupil's requests, which leaves out looking up the answers."""
    client, path = Client(), reverse("work", args=[work.pk])
    start = time.process_time()
    client.get(reverse("pupil"))
    client.post(reverse("pupil"), {"code": cards.code_of(pupil.card)}, follow=True)
    client.get(path)
    client.post(path, follow=True)
    spent = time.process_time() - start
    for number in range(WORDS):
        word = attempts.waiting(Attempt.objects.get(work=work, pupil=pupil), list(work.words))[0]
        start = time.process_time()
        client.post(path, {"number": number, "answer": word}, headers={"HX-Request": "true"})
        spent += time.process_time() - start
    if attempts.waiting(Attempt.objects.get(work=work, pupil=pupil), list(work.words)):
        raise RuntimeError("A pupil did not finish.")
    return spent
