"""Counts, names and the share card, in the page's language."""

from collections.abc import Sequence, Set

from django.utils.translation import gettext as _
from django.utils.translation import npgettext, pgettext, pgettext_lazy

from puzzles.wordfren.engine import share
from puzzles.wordfren.engine.outcome import Clear
from wordgames.web.tags import familiarity, thousands

# The shipped worlds' text, listed for the catalogue. An admin's own is shown as it was written.
_WORLDS = (
    pgettext_lazy("world", "Sunny Meadow"),
    pgettext_lazy("world", "Warm grass, busy bees and easy letters."),
    pgettext_lazy("world", "Coral Sea"),
    pgettext_lazy("world", "Dive in: there are words under every wave."),
    pgettext_lazy("world", "Sugar Street"),
    pgettext_lazy("world", "Fresh from the oven, and best while hot."),
    pgettext_lazy("world", "Wild Jungle"),
    pgettext_lazy("world", "The first Q, X and Z creep out of the leaves."),
    pgettext_lazy("world", "Golden Dunes"),
    pgettext_lazy("world", "Long shadows, lost tombs and a thirst for vowels."),
    pgettext_lazy("world", "Frosty Peaks"),
    pgettext_lazy("world", "Wrap up warm. It is a long way to the summit."),
    pgettext_lazy("world", "Dragon Keep"),
    pgettext_lazy("world", "Awkward letters guard every gate."),
    pgettext_lazy("world", "Neon City"),
    pgettext_lazy("world", "Bright lights, quick thinking and no time to stop."),
    pgettext_lazy("world", "Deep Space"),
    pgettext_lazy("world", "The last frontier, where Q, X and Z fall like meteors."),
)


def world_text(text: str) -> str:
    return pgettext("world", text)


def points_text(count: int) -> str:
    return npgettext("WordFren", "%(number)s point", "%(number)s points", count) % {
        "number": thousands(count)
    }


def words_text(count: int) -> str:
    return npgettext("WordFren", "%(number)s word", "%(number)s words", count) % {
        "number": thousands(count)
    }


def share_card(title: str, words: Sequence[Clear], points: int, unwanted: Set[str]) -> list[str]:
    """Returns the card's lines, from the words that the player formed."""
    summary = [points_text(points), words_text(len(words))]
    if words:
        longest = max(len(clear.word) for clear in words)
        summary.append(_("longest %(length)s letters") % {"length": longest})
    lines = [title, *share.lines_of_squares(words), " · ".join(summary)]
    if rarest := share.rarest(words, unwanted):
        named = {"word": rarest.word.upper(), "tier": familiarity(rarest.tier)}
        lines.append(_("Rarest: %(word)s (%(tier)s)") % named)
    return lines
