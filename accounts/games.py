"""The registry of games: all that the rest of the site knows about one.

Each game's `game.py` subclasses `Game` and registers one object. docs/adding-a-game.md shows how.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from datetime import date, datetime
from statistics import median_low
from typing import TYPE_CHECKING, Any

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from accounts.summaries import Highlight, Ladder, Measure, Offer, Play, Record, Standing, Summary
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon.draft_changes import Preview
from wordgames.lexicon.drafts import Draft
from wordgames.web import charts, site_settings
from wordgames.web.days import day_of
from wordgames.web.tags import thousands

if TYPE_CHECKING:  # A result's choice of games comes from here.
    from django.db.models import QuerySet
    from django.utils.functional import _StrOrPromise

    from accounts.models import Player, Result
    from puzzles.rooms.live import LiveGame

Progress = Callable[[int], object]  # hears how many more words are done

_registered: dict[str, Game] = {}


class Game(str):
    """Base class of a game. Like a member of `TextChoices` it equals its key, as results store it.

    The defaults suit a daily game with one score, in which higher is better.
    """

    label: _StrOrPromise
    description: _StrOrPromise  # one line, for Home
    aim: _StrOrPromise = ""  # one line, for the help, if the description won't do
    package: str  # holds its urls.py
    templates: str  # the folder whose site/ may replace the parts in templates/games/
    mode_of = ""  # the game that it is a second way to play; it then has only results of its own

    colours = ("#8a5a00", "#c98a00", "#ffedbd")  # in pictures: its accent, edge and tint
    stylesheet = ""  # for every page to link, if its `.game-KEY` accent is not in css/base.css
    icons = "img/icons.svg"  # a file with a <symbol> whose id is its key
    has_sound = False

    pages: Sequence[str] = ()  # routes for the sitemap, besides the one named by its key
    closed_to_robots: Sequence[str] = ()
    open_while_off: Sequence[str] = ()  # routes that rooms and classes still need when it is off
    footer_links: Mapping[str, _StrOrPromise] = {}  # labels by route
    home_links: Mapping[str, _StrOrPromise] = {}
    teacher_links: Mapping[str, _StrOrPromise] = {}
    admin_tables: Mapping[str, str] = {}  # what each of its models in the admin is for
    not_exported: Sequence[str] = ()  # `app.model.field`; the export has all else under a result
    # Tables that it fills by itself, each with SQL for the rows that are someone's all the same.
    stored_ahead: Mapping[str, str] = {}

    ranked = True  # whether it has leaderboards, and one go a day that counts
    shows_word = False  # whether `facts["word"]` is shown, so that a block hides the result
    friends_see: Sequence[str] = ()  # the only facts that reach a friend, so none is a spoiler
    levels: Sequence[str] = ()  # of a day's puzzles, from the easiest
    measure = Measure(
        gettext_lazy("Score"),
        gettext_lazy("Higher is better."),
        thousands,
        charts.short,
        charts.power_axis,
    )
    lower_is_better = False  # of its measure
    # The words that open a verdict, from the worst to the best.
    praise: Sequence[_StrOrPromise] = (
        gettext_lazy("A tough one"),
        gettext_lazy("Not bad"),
        gettext_lazy("Well played"),
        gettext_lazy("Very good"),
        gettext_lazy("Outstanding"),
    )
    ladders: Sequence[Ladder] = ()  # its badges
    live_games: Sequence[LiveGame] = ()  # the ways to play it in a room

    @property
    def full_name(self) -> str:
        return (
            str(self.label)
            if not self.mode_of
            else pgettext("a mode of a game", "%(mode)s %(game)s")
            % {"mode": self.label, "game": get(self.mode_of).label}
        )

    @property
    def accent(self) -> str:
        """The name of its `game-…` class in the stylesheets."""
        return self.mode_of or str(self)

    @property
    def is_on(self) -> bool:
        """Whether the site's admin has left it on. What was played in it is kept either way."""
        return (self.mode_of or self) not in site_settings.current().games_off

    @property
    def path(self) -> str:
        """The address of today's puzzle."""
        return reverse(str(self))

    def shown_score(self, result: Result) -> int:
        return result.score

    def order(self, result: Result) -> tuple[Any, ...]:
        """Returns the key that sorts a day's finished results, the best first."""
        return -result.score, result.finished_at, result.pk

    def share_line(self, result: Result, unwanted: Set[str]) -> str:
        """Returns its line in the share text of a whole day."""
        return f"{self.full_name}: {points(result.score)}"

    def summary(self, result: Result, unwanted: Set[str]) -> Summary | None:
        """Returns what a shared link shows, or None if the play is gone."""
        title = f"{self.full_name} #{daily_number(result.day or day_of(result.started_at))}"
        figure, detail = thousands(result.score), str(self.description).rstrip(".")
        return Summary(
            self.accent, self.full_name, title, figure, gettext("points"), detail, (), "", self.path
        )

    def statistic(self, result: Result, day: date, unshown: Set[str]) -> Play:
        return Play(day, self.shown_score(result), points(result.score))

    def records(self, plays: Sequence[Play]) -> list[Record]:
        """Returns a player's best daily, and the median, which one lucky day can't swamp."""
        best = max(plays, key=lambda play: play.value)
        typical = Record(
            gettext("Typical score"), thousands(median_low(play.value for play in plays))
        )
        return [
            Record(gettext("Best score"), thousands(best.value), best),
            *[typical] * (len(plays) > 2),
        ]

    def standing(self, result: Result, player: Player | None) -> Standing | None:
        """Places a finished result among others, if it has any. `accounts.crowds` counts them."""
        return None

    def words_to_learn(self, result: Result, player: Player | None) -> Sequence[Offer]:
        """Offers a few words, the best first. A result shows the first that is fit and defined."""
        return ()

    def figures(self, finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
        """Returns the figure of each of its `ladders`, from these of the player's results in it."""
        return {}

    def found_words(self, held: QuerySet[Result], most: int) -> Iterable[tuple[datetime, str]]:
        """Returns the latest English words that these results found, each with its time."""
        return ()

    def highlights(self, results: Sequence[Result]) -> dict[int, Highlight]:
        """Returns each finished daily's best word and the address of a race, by result id."""
        words = ((one.pk, one.facts["word"]) for one in results if self.shows_word)
        return {result_id: Highlight(word) for result_id, word in words}

    def only_found(self, own: Result, others: QuerySet[Result]) -> list[str]:
        """Returns the words of a result that none of the others has."""
        return []

    def level_name(self, level: str) -> str:
        return level

    def race_time(self, facts: Mapping[str, Any], level: str) -> int | None:
        """Returns the seconds that a group's timing compares, or None for another level."""
        return None

    def home_context(self, day: date, result: Result | None, blocked: Set[str]) -> dict[str, Any]:
        """Returns the context for its parts of Home, besides the player's result."""
        return {}

    def sitemap_routes(self) -> list[tuple[str, ...]]:
        """Lists its pages for the sitemap, each as a route's name and then its arguments."""
        return [(name,) for name in (str(self), *self.pages)]

    def store_ahead(self, day: date) -> None:
        """Stores the day's puzzles, so that no player waits while they are made."""

    def tidy(self) -> Iterable[object]:
        """Makes what it has stored smaller, hourly. It yields after each write, for a pause."""
        return ()

    def lock_play(self, held: QuerySet[Result]) -> None:
        """Locks what a move in these results would lock first, if that is not their player."""

    def played_since(self, moment: datetime) -> Q:
        """Matches results with a move since then, where their start and finish don't show it."""
        return Q()

    def exported_rows(self, table: str, held: QuerySet[Result]) -> Iterable[dict[str, Any]] | None:
        """Returns the export's rows of an `app.model`, if its table doesn't hold them all."""
        return None

    def census(self, draft: Draft, progress: Progress | None) -> dict[str, Any]:
        """Works out its figures for the whole dictionary, which an edition keeps.

        With no `progress` nobody is watching, and figures shipped in `data/` may stand in.
        """
        return {}

    def check_data(self, progress: Progress) -> dict[str, bool]:
        """Says of each file that it ships in `data/` whether it still follows from the lists."""
        return {}

    def previews(self, day: date, lists: Vocabulary, edition: int) -> list[Preview]:
        """Makes the day's puzzles from these lists, for the admin to preview."""
        return []

    def pending_context(self) -> dict[str, Any]:
        """Returns the context for its part of the admin's page of unpublished changes."""
        return {}

    def warm_up(self, edition: int) -> None:
        """Loads what every worker will need of this edition."""


def points(score: int) -> str:
    """Writes a score with its unit, in the page's language."""
    return ngettext("%(score)s point", "%(score)s points", score) % {"score": thousands(score)}


def register(game: Game) -> None:
    if game in _registered:
        raise ValueError(f"Two games have the key {game!r}.")
    _registered[game] = game


def get(key: str) -> Game:
    return _registered[key]


def with_modes() -> list[Game]:
    """Lists every game and second mode, in the order of `INSTALLED_APPS`."""
    return list(_registered.values())


def main() -> list[Game]:
    return [game for game in _registered.values() if not game.mode_of]


def switched_on(among: Iterable[Game] | None = None) -> list[Game]:
    """Lists the games that a page may offer, of these or else of the main ones."""
    return [game for game in (main() if among is None else among) if game.is_on]


def ranked() -> list[Game]:
    return [game for game in _registered.values() if game.ranked]


def choices() -> list[tuple[str, _StrOrPromise]]:
    return [(str(game), game.label) for game in _registered.values()]
