"""Where a word search stands among the site's pages: `{% load wordsearch_links %}`.

Nothing here reads the player, so a theme's page is the same for every visitor.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse, translate_url
from django.utils.translation import get_language, gettext, gettext_lazy

from puzzles.engine.wordsearch.difficulty import Difficulty
from puzzles.models import WordSearch
from puzzles.wordsearch import browsing
from puzzles.wordsearch.browsing import Group, Offer, Standing
from puzzles.wordsearch.names import LAST_NUMBER, is_made, numbered, split_number
from wordgames.core.days import daily_number

register = template.Library()

MOST_RELATED = 6
LEVELS = {
    Difficulty.EASY: gettext_lazy("easy"),
    Difficulty.MEDIUM: gettext_lazy("medium"),
    Difficulty.HARD: gettext_lazy("hard"),
}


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
        slug = browsing.group_slug(self.search.theme_path)
        return next(
            (one for one in browsing.groups(None, get_language()) if one.slug == slug), None
        )

    @cached_property
    def offer(self) -> Offer | None:
        """None for a made puzzle, and for a theme that has left the catalogue."""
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


@register.simple_tag
def place_of(search: WordSearch) -> Place:
    return Place(search)


@register.inclusion_tag("puzzles/wordsearch/catalogue/_addresses.html")
def addresses(request: HttpRequest, query: str = "") -> dict[str, Any]:
    """A page's canonical address, and its address in each language."""
    urls = {
        code: settings.SITE_URL + translate_url(request.path, code) + query
        for code, _ in settings.LANGUAGES
    }
    return {
        "canonical": urls[get_language()],
        "alternates": [*urls.items(), ("x-default", urls[settings.LANGUAGE_CODE])],
    }


@register.filter
def absolute(path: str) -> str:
    return f"{settings.SITE_URL}{path}"


@register.filter
def progress_words(standing: Standing) -> str:
    if standing.solved:
        levels = ", ".join(str(LEVELS[level]) for level in standing.levels)
        return gettext("Solved: %(levels)s") % {"levels": levels}
    return gettext("Under way") if standing.begun else ""


@register.filter
def pips(standing: Standing) -> list[str]:
    """A look for each difficulty."""
    return [
        "full" if level in standing.solved else "begun" if level in standing.begun else ""
        for level in Difficulty
    ]


@register.filter
def hue(title: str) -> int:
    """One of the style sheet's twelve, the same wherever the title is shown."""
    return sum(map(ord, title)) % 12
