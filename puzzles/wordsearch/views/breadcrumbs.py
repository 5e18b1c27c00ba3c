"""A word search's breadcrumbs, and its links to related puzzles.

A `Place` never reads the player, so a theme's page is the same for every visitor.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language, gettext

from puzzles.wordsearch import catalogue
from puzzles.wordsearch.catalogue import Group, Offer
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.names import LAST_NUMBER, is_made, numbered, split_number
from wordgames.core.days import daily_number

MOST_RELATED = 6


class Crumb(NamedTuple):
    title: str
    url: str


def trail(*, themes: bool = False) -> list[Crumb]:
    crumbs = [Crumb(gettext("Word Search"), reverse("wordsearch"))]
    return [*crumbs, Crumb(gettext("Themes"), reverse("wordsearch-themes"))] if themes else crumbs


@dataclass(frozen=True)
class Place:
    search: WordSearch

    @property
    def number(self) -> int:
        """Which of its theme's puzzles it is. A daily or a made one is 0."""
        search = self.search
        if search.day or is_made(search.name):
            return 0
        return 1 if search.name == search.theme_path else split_number(search.name)[1]

    @property
    def indexed(self) -> bool:
        return bool(self.search.day) or self.number == 1

    @cached_property
    def group(self) -> Group | None:
        slug = catalogue.group_slug(self.search.theme_path)
        groups = catalogue.groups(None, get_language())
        return next((one for one in groups if one.slug == slug), None)

    @cached_property
    def offer(self) -> Offer | None:
        """Its theme's catalogue entry. None for a made puzzle, or a theme that has left."""
        offers = self.group.offers if self.group else []
        return next((one for one in offers if one.theme.path == self.search.theme_path), None)

    @property
    def another(self) -> str:
        if not self.offer:
            return ""
        name = numbered(self.search.theme_path, self.number % LAST_NUMBER + 1)
        return f"{reverse('wordsearch', args=[name])}?difficulty={self.search.difficulty}"

    @property
    def related(self) -> list[Offer]:
        """The group's next themes, going round, so that every theme is linked from others."""
        offers = self.group.offers if self.group else []
        at = offers.index(self.offer) if self.offer else -1
        return [*offers[at + 1 :], *offers[: max(at, 0)]][:MOST_RELATED]

    @property
    def crumbs(self) -> list[Crumb]:
        search = self.search
        here = reverse("wordsearch", args=[search.name])
        if search.day:
            title = gettext("Daily #%(number)s") % {"number": daily_number(search.day)}
            archive = Crumb(gettext("Archive"), reverse("wordsearch-archive"))
            return [*trail(), archive, Crumb(title, here)]
        if not (self.group and self.offer):
            return [*trail(), Crumb(search.title, here)]
        crumbs = [
            *trail(themes=True),
            Crumb(self.group.title, reverse("wordsearch-group", args=[self.group.slug])),
            Crumb(self.offer.title, reverse("wordsearch", args=[search.theme_path])),
        ]
        if self.number > 1:
            crumbs.append(Crumb(gettext("Puzzle %(number)s") % {"number": self.number}, here))
        return crumbs
