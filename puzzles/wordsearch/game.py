"""Word Search's entry in the registry of games."""

from collections.abc import Sequence, Set
from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation

from accounts import games
from accounts.models import Result
from accounts.summaries import Measure, Play, Record, Summary, Tile, capped
from puzzles.letters import masked_text
from puzzles.wordsearch import catalogue, previews, publishing
from puzzles.wordsearch.addresses import address_of
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.word_picks import LANGUAGES
from puzzles.wordsearch.models import KEY, Find, Solve
from puzzles.wordsearch.names import MADE
from puzzles.wordsearch.progress import progress_of
from wordgames.core.days import daily_number
from wordgames.core.phrases import counted
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon.draft_changes import Preview
from wordgames.web import charts
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.tags import duration


class WordSearchGame(games.Game):
    label = translation.gettext_lazy("Word Search")
    description = "Find today’s hidden words. No hurry."
    aim = "Find the day’s words in the grid, at your own pace."
    package, templates = "puzzles.wordsearch", "puzzles/wordsearch"
    colours = ("#06726b", "#034a45", "#d3f3ec")
    pages = ("wordsearch-themes", "wordsearch-archive", "wordsearch-make", "wordsearch-solve")
    translated = True
    # Made puzzles are left open to crawlers, which must fetch one to read its noindex.
    closed_to_robots = ("/wordsearch/print/", "/es/wordsearch/print/")
    admin_tables = {"WordSearch": "Find a word search that a visitor made, and remove it."}
    stored_ahead = {"puzzles_wordsearch": f"name LIKE '{MADE}%'"}
    ranked = False
    friends_see = ("difficulty", "seconds", "hints")
    levels = tuple(level.value for level in Difficulty)
    measure = Measure(
        "Time",
        "Each day’s hardest solved puzzle. Lower is faster.",
        duration,
        lambda seconds: duration(seconds) if seconds < 3600 else f"{seconds // 3600}h",
        charts.time_axis,
    )

    def order(self, result: Result) -> tuple[Any, ...]:
        return -self.levels.index(result.facts["difficulty"]), result.facts["seconds"], result.pk

    def share_line(self, result: Result, unwanted: Set[str]) -> str:
        facts = result.facts
        how = f"{duration(facts['seconds'])} on {facts['difficulty']}, {_hints(facts['hints'])}"
        return f"🔎 {self.label}: {how}"

    def statistic(self, result: Result, day: date, unshown: Set[str]) -> Play:
        level, hints = result.facts["difficulty"], counted(result.facts["hints"], "hint")
        return Play(day, result.facts["seconds"], f"{level.capitalize()}, {hints}", level)

    def records(self, plays: Sequence[Play]) -> list[Record]:
        levels = ([play for play in plays if play.level == level] for level in self.levels)
        fastest = (min(some, key=lambda play: play.value) for some in levels if some)
        return [Record(f"Fastest on {one.level}", duration(one.value), one) for one in fastest]

    def summary(self, result: Result, unwanted: Set[str]) -> Summary | None:
        solve = Solve.objects.select_related("search", "result").filter(result=result).first()
        if not solve:
            return None
        search, progress = solve.search, progress_of(solve.search, solve)
        number = f" #{daily_number(search.day)}" if search.day else ""
        level = "" if search.recipe else f" on {search.difficulty}"
        tiles = [Tile("hinted", "?") if one.hint else Tile("found", "") for one in progress.found]
        with translation.override(settings.LANGUAGE_CODE if search.recipe else search.language):
            play_path = address_of(search, dated=search.day != today())
        return Summary(
            accent=self.accent,
            game=self.full_name,
            title=f"{self.label}{number}: {masked_text(search.title, frozenset(unwanted))}",
            figure=duration(progress.seconds),
            unit="to solve",
            detail=f"{counted(progress.total, 'word')}{level}, {_hints(progress.hints)}",
            tiles=capped(tiles),
            tiles_said=f"{counted(len(tiles), 'word')} found, with {_hints(progress.hints)}",
            play_path=play_path,
            pitch="Find the hidden words. No hurry.",
        )

    def found_words(self, held: QuerySet[Result], most: int) -> list[tuple[datetime, str]]:
        """Returns finds that are in the dictionary: a maker may list names, numbers or phrases."""
        finds = Find.objects.filter(solve__result__in=held, solve__search__language="en")
        columns = ("solve__moved_at", "word", "solve__search__name")
        latest = finds.order_by("-pk").values_list(*columns)[:most]
        made = {word.lower() for _, word, name in latest if name.startswith(MADE)}
        unknown = made - {card.word for card in dictionary_now().cards(made)}
        return [(at, word.lower()) for at, word, _ in latest if word.lower() not in unknown]

    def sitemap_routes(self) -> list[tuple[str, ...]]:
        routes = super().sitemap_routes()
        for group in catalogue.groups(None, settings.LANGUAGE_CODE):
            routes.append(("wordsearch-group", group.slug))
            routes += [("wordsearch", offer.theme.path) for offer in group.offers]
        return routes

    def store_ahead(self, day: date) -> None:
        publishing.store_ahead(day)

    def previews(self, day: date, lists: Vocabulary, edition: int) -> list[Preview]:
        return [previews.daily(day, lists, edition, language) for language in LANGUAGES]

    def pending_context(self) -> dict[str, Any]:
        pairs = ((old[0], new[0]) for old, new in publishing.outdated_themes())
        return {"outdated": [(new, previews.how_search_differs(old, new)) for old, new in pairs]}


def _hints(count: int) -> str:
    return counted(count, "hint") if count else "no hints"


games.register(WordSearchGame(KEY))
