"""Sets work, with its grid or its boards, and finds the work that a pupil has."""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Pupil, SchoolClass
from puzzles.classwork import kinds, planting
from puzzles.classwork.models import DRILLS, SEARCHES, Kind, Work
from puzzles.rules_dates import version_on
from puzzles.wordfren import publishing
from puzzles.wordfren.engine.puzzle import Puzzle
from puzzles.wordfren.models import FOR_FAMILIES, FOR_WORK, Mode, WordFrenPuzzle
from puzzles.wordsearch import maker
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.engine.recipe import Recipe
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.names import PRIVATE
from wordgames.lexicon import editions
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated

MOST_WORK = 60


def work_of(school_class: SchoolClass) -> QuerySet[Work]:
    return Work.objects.filter(school_class=school_class).order_by("-due", "-pk")


def work_for(pupil: Pupil) -> QuerySet[Work]:
    named = Work.pupils.through.objects.filter(pupil=pupil).values("work")
    theirs = Q(for_all=True) | Q(pk__in=named)
    return Work.objects.filter(theirs, school_class=pupil.school_class_id).order_by("due", "pk")


def set_work(work: Work, pupils: Sequence[Pupil]) -> Work:
    """Stores an unsaved work, less the words that its kind can't use. No pupils means all."""
    edition = editions.edition_on(today())
    boards = _sift(work, edition)
    search = _grid(work) if work.kind in SEARCHES else None
    try:
        return _store(work, pupils, search, boards, edition)
    finally:
        if search and not Work.objects.filter(search=search).exists():
            search.delete()


def _sift(work: Work, edition: int) -> list[Puzzle]:
    """Moves unusable words to `left_out`. Only making WordFren's boards shows all of those."""
    vocabulary, boards = editions.vocabulary(edition), []
    faults = {
        word: kinds.fault_of(word, clue, work.kind, vocabulary) for word, clue in work.entries
    }
    if work.kind not in (*DRILLS, *SEARCHES):
        usable = [word.lower() for word, fault in faults.items() if not fault]
        seed, timed = secrets.token_hex(16), work.kind == Kind.WORDFREN_TIMED
        usable = usable[: planting.MOST_PLANTED]
        boards = planting.boards(usable, seed, vocabulary, version_on(today()), timed)
        planted = {word for board in boards for word, _cells in board.planted}
        faults |= {w: "room" for w in faults if not faults[w] and w.lower() not in planted}
    work.left_out = [[word, fault] for word, fault in faults.items() if fault]
    work.entries = [[word, clue] for word, clue in work.entries if not faults[word]]
    if len(work.entries) < (2 if work.kind == Kind.MEANINGS else 1):
        why = [f"{words}: {reason}" for words, reason in kinds.explained(work.left_out)]
        raise Refused(400, " ".join([_("Too few of these words suit that kind of work."), *why]))
    return boards


def _grid(work: Work) -> WordSearch:
    recipe = Recipe(work.words, maker.level_directions()["medium"], language=work.language)
    clues = work.clues if work.kind == Kind.SEARCH_BY_CLUES else {}
    try:
        search = maker.make(maker.Order(work.title, recipe, clues), secrets.token_hex(16))
    except CannotMake as error:
        raise Refused(400, translated(error)) from None
    search.name = PRIVATE + secrets.token_hex(16)
    search.save(update_fields=["name"])
    return search


@transaction.atomic
def _store(
    work: Work,
    pupils: Sequence[Pupil],
    search: WordSearch | None,
    boards: Sequence[Puzzle],
    edition: int,
) -> Work:
    present = work_of(SchoolClass.objects.select_for_update().get(pk=work.school_class_id))
    # Back brings the same form again, and with it the nonce, for what may be other work.
    for earlier in present.filter(nonce=work.nonce, kind=work.kind, due=work.due, title=work.title):
        if earlier.entries == work.entries and set(earlier.pupils.all()) == set(pupils):
            return earlier
    if present.count() >= MOST_WORK:
        fault = _("A class holds %(most)s pieces of work. Delete an old one first.")
        raise Refused(400, fault % {"most": MOST_WORK})
    work.search, work.for_all = search, not pupils
    work.save()
    work.pupils.set(pupils)
    for number, board in enumerate(boards, 1):
        # Like a room's board, it is played once, and can't be raced.
        puzzle = WordFrenPuzzle.objects.create(
            mode=Mode.ROOM,
            name=f"{FOR_WORK}{work.pk}/{number}{FOR_FAMILIES}",
            stars=[len(board.planted)],
            **publishing.fields_of(board, work.title, edition),
        )
        work.boards.create(puzzle=puzzle)
    return work
