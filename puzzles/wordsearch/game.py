"""Word Search's entry in the registry of games."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts import games
from accounts.models import Player, Result
from accounts.summaries import Measure, Offer, Play, Record, Standing, Summary, Tile, capped
from puzzles.letters import masked_text
from puzzles.wordsearch import badges, catalogue, live, previews, publishing, verdicts
from puzzles.wordsearch.addresses import address_of
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.word_picks import LANGUAGES
from puzzles.wordsearch.models import KEY, Find, Solve
from puzzles.wordsearch.names import MADE
from puzzles.wordsearch.progress import progress_of
from puzzles.wordsearch.wording import counted_hints, hints_used, level_name
from wordgames.core.days import daily_number
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon.draft_changes import Preview
from wordgames.web import charts
from wordgames.web.days import today
from wordgames.web.default_language import opening_in
from wordgames.web.dictionary import dictionary_now
from wordgames.web.tags import duration


class WordSearchGame(games.Game):
    label = gettext_lazy("Word Search")
    description = gettext_lazy("Find today’s hidden words. No hurry.")
    aim = gettext_lazy("Find the day’s words in the grid, at your own pace.")
    package, templates = "puzzles.wordsearch", "puzzles/wordsearch"
    colours = ("#06726b", "#034a45", "#d3f3ec")
    pages = ("wordsearch-themes", "wordsearch-archive", "wordsearch-make", "wordsearch-solve")
    home_links = {
        "wordsearch-themes": gettext_lazy("Word searches by theme"),
        "wordsearch-make": gettext_lazy("Make a word search"),
        "wordsearch-solve": gettext_lazy("Solve any word search"),
    }
    # Made puzzles are left open to crawlers, which must fetch one to read its noindex.
    closed_to_robots = ("/wordsearch/print/", "/es/wordsearch/print/")
    admin_tables = {"WordSearch": "Find a word search that a visitor made, and remove it."}
    stored_ahead = {"puzzles_wordsearch": f"name LIKE '{MADE}%'"}
    ranked = False
    has_sound = True
    friends_see = ("difficulty", "seconds", "hints")
    levels = tuple(level.value for level in Difficulty)
    measure = Measure(
        gettext_lazy("Time"),
        gettext_lazy("Each day’s hardest solved puzzle. Lower is faster."),
        duration,
        lambda seconds: duration(seconds) if seconds < 3600 else f"{seconds // 3600}h",
        charts.time_axis,
    )
    lower_is_better = True
    teacher_links = {
        "wordsearch-make": gettext_lazy("Make a word search"),
        "wordsearch-solve": gettext_lazy("Solve a word search"),
    }
    ladders = badges.LADDERS
    open_while_off = ("my-puzzles",)  # It has the teacher's lists too.
    live_games = (live.Together(), live.Race())

    def order(self, result: Result) -> tuple[Any, ...]:
        return -self.levels.index(result.facts["difficulty"]), result.facts["seconds"], result.pk

    def share_line(self, result: Result, unwanted: Set[str]) -> str:
        facts = result.facts
        how = _("%(time)s on %(level)s, %(hints)s") % {
            "time": duration(facts["seconds"]),
            "level": level_name(facts["difficulty"]).lower(),
            "hints": hints_used(facts["hints"]),
        }
        return f"🔎 {self.label}: {how}"

    def statistic(self, result: Result, day: date, unshown: Set[str]) -> Play:
        level, hints = result.facts["difficulty"], counted_hints(result.facts["hints"])
        return Play(day, result.facts["seconds"], f"{level_name(level)}, {hints}", level)

    def records(self, plays: Sequence[Play]) -> list[Record]:
        levels = ([play for play in plays if play.level == level] for level in self.levels)
        fastest = (min(some, key=lambda play: play.value) for some in levels if some)
        name = _("Fastest on %(level)s")
        return [
            Record(name % {"level": level_name(one.level).lower()}, duration(one.value), one)
            for one in fastest
        ]

    def summary(self, result: Result, unwanted: Set[str]) -> Summary | None:
        solve = Solve.objects.select_related("search", "result").filter(result=result).first()
        if not solve:
            return None
        search, progress = solve.search, progress_of(solve.search, solve)
        number = f" #{daily_number(search.day)}" if search.day else ""
        total, hints = progress.total, hints_used(progress.hints)
        if search.recipe:
            detail = ngettext("%(count)s word, %(hints)s", "%(count)s words, %(hints)s", total)
        else:
            detail = ngettext(
                "%(count)s word on %(level)s, %(hints)s",
                "%(count)s words on %(level)s, %(hints)s",
                total,
            )
        level = "" if search.recipe else level_name(search.difficulty).lower()
        tiles = [Tile("hinted", "?") if one.hint else Tile("found", "") for one in progress.found]
        said = ngettext(
            "%(count)s word found, with %(hints)s",
            "%(count)s words found, with %(hints)s",
            len(tiles),
        )
        # A theme has a grid in each language, and the link must open the one that was solved.
        language = translation.get_language() if search.recipe else search.language
        with translation.override(language):
            play_path = address_of(search, dated=search.day != today())
        return Summary(
            accent=self.accent,
            game=self.full_name,
            title=f"{self.label}{number}: {masked_text(search.title, frozenset(unwanted))}",
            figure=duration(progress.seconds),
            unit=_("to solve"),
            detail=detail % {"count": total, "level": level, "hints": hints},
            tiles=capped(tiles),
            tiles_said=said % {"count": len(tiles), "hints": hints},
            play_path=opening_in(play_path, language),
            pitch=_("Find the hidden words. No hurry."),
        )

    def standing(self, result: Result, player: Player | None) -> Standing | None:
        return verdicts.standing(result.solve)

    def words_to_learn(self, result: Result, player: Player | None) -> list[Offer]:
        return verdicts.words_to_learn(result.solve.search)

    def figures(self, finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
        return badges.figures(finished)

    def found_words(self, held: QuerySet[Result], most: int) -> list[tuple[datetime, str]]:
        """Returns finds that are in the dictionary: a maker may list names, numbers or phrases."""
        finds = Find.objects.filter(solve__result__in=held, solve__search__language="en")
        columns = ("solve__moved_at", "word", "solve__search__name")
        latest = finds.order_by("-pk").values_list(*columns)[:most]
        made = {word.lower() for _at, word, name in latest if name.startswith(MADE)}
        whole = replace(dictionary_now(), blocked=frozenset())  # The list outlasts a block.
        unknown = made - {card.word for card in whole.cards(made)}
        return [(at, word.lower()) for at, word, _name in latest if word.lower() not in unknown]

    def level_name(self, level: str) -> str:
        return level_name(level)

    def race_time(self, facts: Mapping[str, Any], level: str) -> int | None:
        return verdicts.seconds_with_hints(facts) if facts["difficulty"] == level else None

    def sitemap_routes(self) -> list[tuple[str, ...]]:
        routes = super().sitemap_routes()
        for group in catalogue.groups(None, settings.LANGUAGE_CODE):
            routes.append(("wordsearch-group", group.slug))
            routes += [("wordsearch", offer.theme.path) for offer in group.offers]
        return routes

    def played_since(self, moment: datetime) -> Q:
        return Q(solve__moved_at__gte=moment)

    def store_ahead(self, day: date) -> None:
        publishing.store_ahead(day)

    def previews(self, day: date, lists: Vocabulary, edition: int) -> list[Preview]:
        return [previews.daily(day, lists, edition, language) for language in LANGUAGES]

    def pending_context(self) -> dict[str, Any]:
        pairs = ((old[0], new[0]) for old, new in publishing.outdated_themes())
        return {"outdated": [(new, previews.how_search_differs(old, new)) for old, new in pairs]}


games.register(WordSearchGame(KEY))
