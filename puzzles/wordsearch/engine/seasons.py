"""Rules 2's daily themes: a dozen days follow the calendar, and the rest go round the others."""

from collections.abc import Iterable
from datetime import date

from puzzles.wordsearch.engine.word_picks import NEW_YEAR, rotation
from wordgames.core.days import FIRST_DAY

# By month and day. The seasons are the northern ones.
CALENDAR = {
    (1, 1): NEW_YEAR,
    (2, 2): "seasons/winter",  # its midpoint
    (2, 14): "people/family-and-friends",  # Valentine's Day
    (3, 14): "school/math",  # Pi Day
    (3, 20): "seasons/spring",
    (4, 22): "nature/environment",  # Earth Day
    (5, 1): "seasons/spring",  # May Day
    (6, 8): "animals/sea-life",  # World Oceans Day
    (6, 21): "outdoors/beach",  # the start of summer
    (10, 31): "seasons/halloween",
    (12, 21): "seasons/winter",
    (12, 25): "seasons/christmas",
}


def seasonal_theme(day: date, paths: Iterable[str], salt: str) -> str:
    """The path of the day's theme. A day whose own theme the site lacks is an ordinary one.

    The rotation waits on the calendar's days, so that none of its themes loses a turn.
    """
    themes, today = set(paths), (day.month, day.day)
    fixed = {when: path for when, path in CALENDAR.items() if path in themes}
    if today in fixed:
        return fixed[today]
    order = rotation(themes - set(fixed.values()) or themes, salt)
    waited = (day.year - FIRST_DAY.year) * len(fixed) + sum(when < today for when in fixed)
    return order[((day - FIRST_DAY).days - waited) % len(order)]
