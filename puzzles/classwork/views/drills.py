"""Spelling and Meanings, a question at a time."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import Pupil
from puzzles.classwork import attempts, marks
from puzzles.classwork.models import Attempt, Kind, Work
from puzzles.letters import grid_letters, masked_text
from puzzles.wordsearch.engine.puzzle import LONGEST_ENTRY
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment


def respond(request: HttpRequest, work: Work, pupil: Pupil) -> HttpResponse:
    answered = request.GET.get("answered")
    if request.method == "POST":
        answered = _act(request, work, pupil)
        if not wants_fragment(request):
            return redirect(request.path + (f"?answered={answered}" if answered else ""))
    page = "_drill.html" if wants_fragment(request) else "drill.html"
    return render(request, f"puzzles/classwork/{page}", _context(work, pupil, answered))


def _act(request: HttpRequest, work: Work, pupil: Pupil) -> str | None:
    """Returns the number of the answer, if one was sent."""
    if (number := request.POST.get("number")) is None:
        attempts.begin(work, pupil)
        return None
    if not (number.isascii() and number.isdigit() and len(number) < 5):
        raise Refused(400, _("That answer could not be read. Reload the page."))
    given = request.POST.get("answer", "")[:LONGEST_ENTRY]
    if not (given := "".join(filter(str.isprintable, " ".join(given.split())))):
        raise Refused(400, _("Type the word first."))
    attempts.answer(work, pupil, int(number), given, bool(request.POST.get("hinted")))
    return number


def _context(work: Work, pupil: Pupil, answered: str | None) -> dict[str, Any]:
    words, spelling = attempts.asked_words(work), work.kind == Kind.SPELLING
    context = {"work": work, "pupil": pupil, "spelling": spelling, "total": len(words)}
    if not (attempt := Attempt.objects.filter(work=work, pupil=pupil).first()):
        return context | {"step": "start"}
    answers, left = attempts.answers_of(attempt), attempts.waiting(attempt, words)
    is_news = answers and answered == str(len(answers) - 1) and answers[-1].word in words
    last = answers[-1] if is_news else None
    context |= {"number": len(answers), "settled": len(words) - len(left), "last": last}
    if last and not last.right:
        return context | {
            "step": "missed",
            "clue": _clue(work, last.word),
            "again": last.word in left,
        }
    if not left:
        mark = marks.marks_of([work], [pupil])[work.pk, pupil.pk]
        missed = [word for word in dict(mark.mistakes) if word in words]
        return context | {"step": "done", "mark": mark, "missed": missed}
    word, clue = left[0], _clue(work, left[0])
    if not spelling:
        return context | {"step": "ask", "clue": clue, "choices": attempts.choices(attempt, word)}
    # A clue tells "their" from "there", unless it spells the word out.
    gives_away = grid_letters(word) in grid_letters(clue)
    return context | {"step": "ask", "word": word, "clue": "" if gives_away else clue}


def _clue(work: Work, word: str) -> str:
    return masked_text(work.clues.get(word, ""), blocked_now())
