"""What Word Search's templates show: marks, sentences and links."""

from math import atan2, degrees, hypot
from typing import Any

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.urls import reverse

from accounts.models import Player
from puzzles.engine.grid import Cell
from puzzles.engine.wordsearch.difficulty import Difficulty
from puzzles.models import Solve, WordSearch
from puzzles.wordsearch import choosing
from puzzles.wordsearch.progress import Entry, Progress, progress_of
from puzzles.wordsearch.solving import Outcome, Verdict
from wordgames.core.days import FIRST_DAY, ONE_DAY, daily_number
from wordgames.web.dailies import today
from wordgames.web.tags import duration

EARLIER_DAYS = 7
RUNS = {
    Difficulty.EASY: "Words run across and down.",
    Difficulty.MEDIUM: "Words run across, down and diagonally.",
    Difficulty.HARD: "Words run in all eight directions.",
}
# Round, pointed and square ends, for a word that runs from (0, 0) to (length, 0). With the style
# sheet's four kinds of border, each of twelve words has a shape of its own.
OUTLINES = (
    "M0 -.39H{length}a.39 .39 0 0 1 0 .78H0a.39 .39 0 0 1 0 -.78z",
    "M-.2 -.39H{length}h.2l.28 .39l-.28 .39H-.2l-.28 -.39z",
    "M-.26 -.39H{length}h.26q.14 0 .14 .14v.5q0 .14 -.14 .14"
    "H-.26q-.14 0 -.14 -.14v-.5q0 -.14 .14 -.14z",
)


def address_of(search: WordSearch) -> str:
    """The grid's own address, which midnight doesn't change."""
    return f"{reverse('wordsearch', args=[search.name])}?difficulty={search.difficulty}"


def state_context(
    player: Player | None, search: WordSearch, solve: Solve | None, outcome: Outcome | None = None
) -> dict[str, Any]:
    """All that a move can change."""
    progress = progress_of(search, solve)
    solved = choosing.solved_levels(player, search.name)
    is_today = search.day == today()
    # A daily that is under way keeps its date in the address, so a reload after midnight finds it.
    under_way = solve and not progress.finished
    daily_address = f"{reverse('wordsearch')}?difficulty={search.difficulty}"
    return {
        "search": search,
        "number": search.day and daily_number(search.day),
        "is_today": is_today,
        "address": daily_address if is_today and not under_way else address_of(search),
        "begun": solve is not None,
        "progress": progress,
        "marks": [_mark(entry, *entry.ends) for entry in progress.found if entry.ends],
        "runs": RUNS[Difficulty(search.difficulty)],
        "levels": [(level.value, level in solved) for level in Difficulty],
        "harder": _harder(search, solved),
        "verdict": outcome.verdict.value if outcome else "",
        "news": _news(outcome, progress) if outcome else "",
        "share_text": _share_text(search, progress) if progress.finished else "",
    }


def page_context(player: Player | None, search: WordSearch, solve: Solve | None) -> dict[str, Any]:
    yesterday = choosing.left_yesterday(player) if search.day == today() else None
    earlier = [(search.day or today()) - ONE_DAY * (back + 1) for back in range(EARLIER_DAYS)]
    return state_context(player, search, solve) | {
        "action": address_of(search),
        "rows": [
            [
                (letter, f"{row},{column}", _spoken((row, column)))
                for column, letter in enumerate(line)
            ]
            for row, line in enumerate(search.grid)
        ],
        "yesterday": yesterday
        and {"address": address_of(yesterday.search), **yesterday.result.facts},
        "earlier": [(day, daily_number(day)) for day in earlier if day >= FIRST_DAY],
        "catalogue": choosing.catalogue(player),
    }


def _mark(entry: Entry, start: Cell, end: Cell) -> dict[str, Any]:
    down, across = end[0] - start[0], end[1] - start[1]
    outline = OUTLINES[entry.number % len(OUTLINES)]
    turn = degrees(atan2(down, across))
    # Diagonals lie closer together than rows do, so their marks are slimmer.
    girth = 0.88 if down and across else 1
    return {
        "entry": entry,
        "ends": f"{start[0]},{start[1]} {end[0]},{end[1]}",
        "transform": f"translate({start[1]} {start[0]}) rotate({turn:.0f}) scale(1 {girth})",
        "outline": outline.format(length=f"{hypot(down, across):.2f}"),
    }


def _harder(search: WordSearch, solved: set[str]) -> str | None:
    levels = [level.value for level in Difficulty]
    above = levels[levels.index(search.difficulty) + 1 :]
    return next((level for level in above if level not in solved), None)


def _spoken(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def _news(outcome: Outcome, progress: Progress) -> str:
    word = outcome.word.upper()
    to_go = f"{progress.left} to go." if progress.left else "That’s all of them!"
    hints = {entry.text: entry.hint for entry in progress.entries if entry.hint}
    match outcome.verdict:
        case Verdict.FOUND:
            return f"{word}! {to_go}"
        case Verdict.AGAIN:
            return f"You already have {word}."
        case Verdict.MISSED:
            return "That isn’t on the list."
        case Verdict.HINTED if outcome.word in hints:
            return f"{word} starts at {_spoken(hints[outcome.word])}."
    return to_go


def _share_text(search: WordSearch, progress: Progress) -> str:
    """A square for each find, in order, and a bulb where it took a hint. It names no word."""
    number = f" #{daily_number(search.day)}" if search.day else ""
    hints = f"{progress.hints or 'no'} hint{pluralize(progress.hints)}"
    lines = [
        f"Word Search{number}: {search.title} ({search.difficulty})",
        "".join("💡" if entry.hint else "🟩" for entry in progress.found),
        f"{progress.total} words in {duration(progress.seconds)}, {hints}",
        settings.SITE_URL + address_of(search),
    ]
    return "\n".join(lines)
