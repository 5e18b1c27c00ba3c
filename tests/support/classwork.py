"""Work that is set and done through its pages."""

from puzzles.classwork import attempts
from puzzles.classwork.models import Attempt, Work
from tests.support.accounts import client_of
from wordgames.web.days import today

WORDS = "otter: It swims\nbadger: It digs\ncafé: Coffee is sold here"


def post_work(school_class, kind="spelling", words=WORDS, **fields):
    fields = {"kind": kind, "words": words, "due": today(), "title": "Week 1"} | fields
    teacher = client_of(school_class.teacher)
    return teacher.post(f"/classes/{school_class.pk}/work/new/", fields, follow=True)


def new_work(*arguments, **fields):
    reply = post_work(*arguments, **fields)
    assert reply.status_code == 200, reply.text
    return Work.objects.latest("pk")


def asked(work, pupil):
    """The number of the next answer, and its word."""
    attempt = Attempt.objects.get(work=work, pupil=pupil)
    return len(attempt.answers), attempts.waiting(attempt, list(work.words))[0]
