"""The catalogue and the archive: what there is to play, and how far a player is with it."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date

from django.conf import settings
from django.db.models import QuerySet

from accounts.models import Player
from puzzles.letters import grid_letters, masked_text
from puzzles.rules_dates import version_on
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.rules import RULES
from puzzles.wordsearch.engine.word_picks import title_in
from puzzles.wordsearch.models import Solve, WordSearch
from puzzles.wordsearch.progress import solves_of
from wordgames.core.vocabulary import Theme
from wordgames.lexicon.blocks import blocked_now
from wordgames.lexicon.editions import edition_on, vocabulary
from wordgames.web.days import today


@dataclass
class Standing:
    """Which of a puzzle's three difficulties a player has solved or begun."""

    solved: set[str] = field(default_factory=set)
    begun: set[str] = field(default_factory=set)

    @property
    def levels(self) -> list[Difficulty]:
        return [level for level in Difficulty if level in self.solved]


@dataclass(frozen=True)
class Offer:
    theme: Theme
    title: str
    standing: Standing


@dataclass(frozen=True)
class Group:
    slug: str
    title: str
    offers: list[Offer]

    @property
    def solved(self) -> int:
        return sum(bool(offer.standing.solved) for offer in self.offers)


def groups(player: Player | None, language: str) -> list[Group]:
    """Lists today's themes by group, both in the order of their titles in this language."""
    standings = _standings(solves_of(player).filter(search__day=None), language)
    members, blocked = defaultdict(list), blocked_now()
    for path, theme in vocabulary(edition_on(today())).themes.items():
        title = masked_text(title_in(theme, language), blocked)
        members[group_slug(path)].append(Offer(theme, title, standings[path]))
    found = [
        Group(slug, _group_title(offers[0].theme, language, blocked), sorted(offers, key=_by_title))
        for slug, offers in members.items()
    ]
    return sorted(found, key=_by_title)


def group_slug(path: str) -> str:
    return path.partition("/")[0]


def daily_standings(player: Player | None, days: list[date], language: str) -> dict[str, Standing]:
    """Returns the player's standing in these days' puzzles, by ISO date."""
    return _standings(solves_of(player).filter(search__day__in=days), language)


def daily_titles(days: list[date], language: str) -> dict[date, str]:
    """Returns each day's theme, even if nobody has opened its puzzle. It stores nothing."""
    stored = WordSearch.objects.filter(name__in=[day.isoformat() for day in days], replaced_at=None)
    origins = {
        day: (edition, path)
        for day, edition, path in stored.values_list("day", "edition", "theme_path")
    }
    titles, blocked = {}, blocked_now()
    for day in days:
        edition, path = origins.get(day) or (edition_on(day), "")
        if themes := vocabulary(edition).themes:
            path = path or RULES[version_on(day)].theme_on(day, themes, settings.PUZZLE_SALT)
            titles[day] = masked_text(title_in(themes[path], language), blocked)
    return titles


def under_way(player: Player | None, language: str, most: int) -> list[tuple[str, Solve]]:
    """Lists the player's unfinished solves, each with its title as it may be shown."""
    unfinished = solves_of(player).filter(search__language=language, result__finished_at=None)
    blocked = blocked_now()
    return [(masked_text(solve.search.title, blocked), solve) for solve in unfinished[:most]]


def _standings(solves: QuerySet[Solve], language: str) -> dict[str, Standing]:
    standings: dict[str, Standing] = defaultdict(Standing)
    for name, level, finished_at in solves.filter(search__language=language).values_list(
        "search__name", "search__difficulty", "result__finished_at"
    ):
        (standings[name].solved if finished_at else standings[name].begun).add(level)
    return standings


def _group_title(theme: Theme, language: str, blocked: frozenset[str]) -> str:
    title = (language == "es" and theme.group_es) or theme.group or group_slug(theme.path).title()
    return masked_text(title, blocked)


def _by_title(item: Offer | Group) -> list[str]:
    """Returns a sort key that ignores accents, so that Árboles comes among the As."""
    return [grid_letters(word) for word in item.title.split()]
