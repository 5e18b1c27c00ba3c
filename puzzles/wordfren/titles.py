"""What a round is called, and which page it belongs to."""

from puzzles.wordfren.models import Mode, Round

# Where each mode begins.
HOMES: dict[str, str] = {
    Mode.DAILY: "wordfren",
    Mode.UNTIMED: "wordfren-untimed",
    Mode.WORLD: "wordfren-worlds",
    Mode.PRACTICE: "wordfren-practice",
    Mode.LESSON: "wordfren-lesson",
}


def title_of(round_: Round) -> str:
    standing = "" if round_.ranked else standing_of(round_)
    return round_.puzzle.shown_title + (f" ({standing})" if standing else "")


def standing_of(round_: Round) -> str:
    """Labels a round "branch", "ranked" or "practice". The last two apply only to dailies."""
    if round_.schedule:
        return "branch"
    if round_.puzzle.day is None:
        return ""
    return "ranked" if round_.ranked else "practice"
