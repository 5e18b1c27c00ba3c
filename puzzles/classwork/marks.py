"""How pupils have got on with work, in a fixed number of queries however many they are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import Pupil
from puzzles.classwork import attempts
from puzzles.classwork.models import Attempt, Board, Work
from puzzles.wordfren.models import Round
from puzzles.wordsearch.models import Hint, Solve

MOST_HARD_WORDS = 20
_LONGEST_BOARD_SECONDS = 15 * 60  # One with no clock may be left open overnight.
STATES = {
    "new": pgettext_lazy("work", "Not begun"),
    "begun": pgettext_lazy("work", "Under way"),
    "done": pgettext_lazy("work", "Done"),
}


@dataclass
class Mark:
    work: Work
    state: str = "new"
    right: int = 0  # words found, or right at the first try
    seconds: int = 0
    hinted: list[str] = field(default_factory=list)
    mistakes: list[tuple[str, str]] = field(default_factory=list)  # the word, and what was given

    @property
    def label(self) -> str:
        return str(STATES[self.state])

    @property
    def total(self) -> int:
        return len(self.work.entries)


Marks = dict[tuple[int, int], Mark]  # by the ids of a work and a pupil who has it


def marks_of(works: Sequence[Work], pupils: Sequence[Pupil]) -> Marks:
    named = Work.pupils.through.objects.filter(work__in=works, pupil__in=pupils)
    chosen = set(named.values_list("work", "pupil"))
    marks = {
        (work.pk, pupil.pk): Mark(work)
        for work in works
        for pupil in pupils
        if work.for_all or (work.pk, pupil.pk) in chosen
    }
    by_player = {pupil.player_id: pupil.pk for pupil in pupils}
    _mark_drills(marks, works, pupils)
    _mark_searches(marks, works, by_player)
    _mark_boards(marks, works, by_player)
    return marks


def _mark_drills(marks: Marks, works: Sequence[Work], pupils: Sequence[Pupil]) -> None:
    asked: dict[int, list[str]] = {}
    for attempt in Attempt.objects.filter(work__in=works, pupil__in=pupils):
        mark, answers = marks[attempt.work_id, attempt.pupil_id], attempts.answers_of(attempt)
        if attempt.work_id not in asked:
            asked[attempt.work_id] = attempts.asked_words(mark.work)
        mark.state = "begun" if attempts.waiting(attempt, asked[attempt.work_id]) else "done"
        mark.seconds = attempt.played_ms // 1000
        mark.hinted = [answer.word for answer in answers if answer.hinted]
        mark.mistakes = [(answer.word, answer.given) for answer in answers if not answer.right]
        mark.right = len({answer.word for answer in answers} - dict(mark.mistakes).keys())


def _mark_searches(marks: Marks, works: Sequence[Work], pupils: dict[int, int]) -> None:
    by_search = {work.search_id: work.pk for work in works if work.search_id}
    solves = Solve.objects.filter(search__in=by_search, result__player__in=pupils)
    hinted = defaultdict(list)
    for solve_id, word in Hint.objects.filter(solve__in=solves).values_list("solve", "word"):
        hinted[solve_id].append(word)
    for solve in solves.select_related("result"):
        mark = marks[by_search[solve.search_id], pupils[solve.result.player_id]]
        mark.state = "done" if solve.result.finished_at else "begun"
        mark.right, mark.seconds = solve.result.facts.get("found", 0), solve.played_ms // 1000
        mark.hinted = hinted[solve.pk]


def _mark_boards(marks: Marks, works: Sequence[Work], pupils: dict[int, int]) -> None:
    by_puzzle = dict(Board.objects.filter(work__in=works).values_list("puzzle", "work"))
    boards, now = Counter(by_puzzle.values()), timezone.now()
    over: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    played = Round.objects.filter(puzzle__in=by_puzzle, result__player__in=pupils, schedule=[])
    columns = ("result__player", "result__facts", "result__started_at", "result__finished_at")
    for puzzle, player, facts, start, end in played.values_list("puzzle", *columns):
        key = by_puzzle[puzzle], pupils[player]
        mark = marks[key]
        mark.right += facts.get("reached", 0)
        if end and end <= now:
            over[key].add(puzzle)
            mark.seconds += min(int((end - start).total_seconds()), _LONGEST_BOARD_SECONDS)
        mark.state = "done" if len(over[key]) == boards[key[0]] else "begun"


@dataclass
class HardWord:
    word: str
    clue: str
    language: str
    pupils: set[int] = field(default_factory=set)


def hardest(marks: Marks) -> list[HardWord]:
    """The words that most pupils got wrong or needed a hint for."""
    found: dict[str, HardWord] = {}
    for pupil_id, word, work in _troubles(marks):
        if word.lower() not in found:
            found[word.lower()] = HardWord(word, work.clues.get(word, ""), work.language)
        found[word.lower()].pupils.add(pupil_id)
    return sorted(found.values(), key=lambda one: (-len(one.pupils), one.word))[:MOST_HARD_WORDS]


def _troubles(marks: Marks) -> Iterator[tuple[int, str, Work]]:
    for (_work_id, pupil_id), mark in marks.items():
        for word in {*mark.hinted, *dict(mark.mistakes)}:
            yield pupil_id, word, mark.work
