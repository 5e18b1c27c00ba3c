"""What Word Search's pages tell a player, in the page's language."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzles import grid
from puzzles.grid import Direction
from puzzles.wordsearch.catalogue import Standing
from puzzles.wordsearch.engine.difficulty import NEVER_LEFTWARDS, Difficulty
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.moves import Outcome, Verdict
from puzzles.wordsearch.progress import Progress
from puzzles.wordsearch.wording import LEVELS as LEVELS
from puzzles.wordsearch.wording import hints_used
from wordgames.core.days import daily_number
from wordgames.web.tags import duration

SQUARES_A_LINE = 12
RUNS = {
    Difficulty.EASY: gettext_lazy("Words run across and down."),
    Difficulty.MEDIUM: gettext_lazy("Words run across, down and diagonally."),
    Difficulty.HARD: gettext_lazy("Words run in all eight directions."),
}
WAYS = {
    grid.RIGHT: gettext_lazy("across"),
    grid.DOWN: gettext_lazy("down"),
    grid.LEFT: gettext_lazy("backwards"),
    grid.UP: gettext_lazy("up"),
    grid.DOWN_RIGHT: gettext_lazy("down to the right"),
    grid.DOWN_LEFT: gettext_lazy("down to the left"),
    grid.UP_RIGHT: gettext_lazy("up to the right"),
    grid.UP_LEFT: gettext_lazy("up to the left"),
}


def runs(directions: Sequence[Direction]) -> str:
    if set(directions) == set(NEVER_LEFTWARDS):
        return str(RUNS[Difficulty.MEDIUM])
    for level, sentence in RUNS.items():
        if set(level.directions) == set(directions):
            return str(sentence)
    ways = ", ".join(str(name) for way, name in WAYS.items() if way in directions)
    return _("Words run: %(directions)s.") % {"directions": ways}


def news(outcome: Outcome, progress: Progress) -> str:
    to_go = _("That’s all of them!")
    if left := progress.left:
        to_go = ngettext("%(count)s to go.", "%(count)s to go.", left) % {"count": left}
    entry = next((one for one in progress.entries if one.text == outcome.word), None)
    word = {"word": outcome.word.upper()}
    match outcome.verdict:
        case Verdict.FOUND:
            return _("%(word)s!") % word + f" {to_go}"
        case Verdict.AGAIN:
            return _("You already have %(word)s.") % word
        case Verdict.MISSED:
            return _("That isn’t on the list.")
        case Verdict.HINTED if entry and entry.hint:
            place = {"row": entry.hint[0] + 1, "column": entry.hint[1] + 1}
            if entry.clue:
                sentence = _("The word for “%(clue)s” starts at row %(row)s, column %(column)s.")
                return sentence % {"clue": entry.clue, **place}
            return _("%(word)s starts at row %(row)s, column %(column)s.") % {**word, **place}
    return to_go


def progress_words(standing: Standing) -> str:
    if standing.solved:
        levels = ", ".join(LEVELS[level].lower() for level in standing.levels)
        return _("Solved: %(levels)s") % {"levels": levels}
    return _("Under way") if standing.begun else ""


def share_text(search: WordSearch, progress: Progress, link: str) -> str:
    """Returns the share text: a square for each find, or a bulb if hinted. It names no word."""
    number = f" #{daily_number(search.day)}" if search.day else ""
    level = "" if search.recipe else f" ({LEVELS[Difficulty(search.difficulty)].lower()})"
    squares = "".join("💡" if entry.hint else "🟩" for entry in progress.found)
    hints = hints_used(progress.hints)
    words = ngettext("%(count)s word in %(time)s", "%(count)s words in %(time)s", progress.total)
    lines = [
        _("Word Search") + f"{number}: {search.title}{level}",
        *(squares[at : at + SQUARES_A_LINE] for at in range(0, len(squares), SQUARES_A_LINE)),
        words % {"count": progress.total, "time": duration(progress.seconds)} + f", {hints}",
        link,
    ]
    return "\n".join(lines)
