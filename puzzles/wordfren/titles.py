"""What a round is called, and which page it belongs to."""

from django.urls import reverse
from django.utils.translation import pgettext

from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from wordgames.web.days import today

# Where each mode begins.
HOMES: dict[str, str] = {
    Mode.DAILY: "wordfren",
    Mode.UNTIMED: "wordfren-untimed",
    Mode.WORLD: "wordfren-worlds",
    Mode.PRACTICE: "wordfren-practice",
    Mode.LESSON: "wordfren-lesson",
    Mode.ROOM: "new-room",
}
DAY_ROUTES: dict[str, str] = {Mode.DAILY: "wordfren-day", Mode.UNTIMED: "wordfren-untimed-day"}


def path_of(puzzle: WordFrenPuzzle) -> str:
    """Where to play an earlier day's board, or else where the board's mode begins."""
    if puzzle.day and puzzle.day != today():
        return reverse(DAY_ROUTES[puzzle.mode], args=[puzzle.name])
    return reverse(HOMES[puzzle.mode])


def title_of(round_: Round) -> str:
    standing = "" if round_.ranked else standing_of(round_)
    return round_.puzzle.shown_title + (f" ({standing})" if standing else "")


def standing_of(round_: Round) -> str:
    """Labels a round "branch", "ranked" or "practice". The last two apply only to dailies."""
    if round_.schedule:
        return pgettext("WordFren", "branch")
    if round_.puzzle.day is None:
        return ""
    return pgettext("WordFren", "ranked") if round_.ranked else pgettext("WordFren", "practice")
