"""Puts what a result stores, which is English, into the page's language."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from puzzles.wordsearch.engine.difficulty import Difficulty

LEVELS = {
    Difficulty.EASY: gettext_lazy("Easy"),
    Difficulty.MEDIUM: gettext_lazy("Medium"),
    Difficulty.HARD: gettext_lazy("Hard"),
}


def level_name(difficulty: str) -> str:
    return str(LEVELS[Difficulty(difficulty)])


def hints_used(count: int) -> str:
    if not count:
        return _("no hints")
    return counted_hints(count)


def counted_hints(count: int) -> str:
    return ngettext("%(count)s hint", "%(count)s hints", count) % {"count": count}
