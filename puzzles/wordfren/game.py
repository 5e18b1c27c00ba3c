"""WordFren's entries in the registry of games: timed and untimed."""

from collections.abc import Iterator, Sequence, Set
from datetime import date, datetime
from itertools import islice
from typing import TYPE_CHECKING, Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, npgettext, pgettext_lazy

from accounts import games
from accounts.models import Player, Result
from accounts.summaries import Highlight, Measure, Offer, Play, Standing, Summary, Tile, capped
from puzzles.rooms.live import LiveGame
from puzzles.wordfren import badges, comparing, exporting, live, packing, publishing, verdicts
from puzzles.wordfren.engine.board import rows_of
from puzzles.wordfren.engine.word_lists import lists_of
from puzzles.wordfren.models import DAILY_GAMES, Mode, Move, Round
from puzzles.wordfren.titles import HOMES, path_of, title_of
from puzzles.wordfren.wording import points_text, words_text
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon import editions
from wordgames.lexicon.draft_changes import Preview, word_changes
from wordgames.web import charts
from wordgames.web.tags import thousands

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise


def points_axis(values: Sequence[int]) -> charts.Axis:
    """Returns an axis from nothing to the best round, in steps of 1, 2 or 5 with some zeros."""
    best = max(100, *values)
    steps = (first * 10**zeros for zeros in range(len(str(best))) for first in (1, 2, 5))
    step = next(one for one in steps if one * charts.MOST_STEPS >= best)
    top = -(-best // step) * step
    lines = [(value / top, charts.short(value)) for value in range(0, top + 1, step)]
    return charts.Axis(lines, lambda value: value / top)


class WordFren(games.Game):
    label: "_StrOrPromise" = "WordFren"
    description = gettext_lazy("Join letters into words. You have 90 seconds.")
    aim = gettext_lazy("Join tiles into as many words as you can in 90 seconds.")
    package, templates = "puzzles.wordfren", "puzzles/wordfren"
    colours = ("#c23616", "#85210a", "#ffe4d8")
    has_sound = True
    pages = ("wordfren-untimed", "wordfren-worlds", "wordfren-archive", "wordfren-practice")
    home_links = {
        "wordfren-untimed": pgettext_lazy("WordFren", "Untimed"),
        "wordfren-worlds": pgettext_lazy("WordFren", "Word Worlds"),
        "wordfren-archive": pgettext_lazy("WordFren", "Archive"),
    }
    # The state would tell a player the refills to come. Packed moves are exported as rows.
    not_exported = ("puzzles.round.state", "puzzles.round.packed")
    stored_ahead = {"puzzles_wordfrenpuzzle": "FALSE"}
    friends_see = ("points", "words")
    measure = Measure(
        pgettext_lazy("WordFren", "Score"),
        gettext_lazy("The points of each day’s ranked round."),
        thousands,
        charts.short,
        points_axis,
    )
    ladders = badges.LADDERS
    open_while_off = ("wordfren-round", "wordfren-move", "wordfren-end")
    live_games: Sequence[LiveGame] = (live.Match(),)
    square = "🟧"

    def shown_score(self, result: Result) -> int:
        return int(result.facts.get("points", result.score))

    def share_line(self, result: Result, unwanted: Set[str]) -> str:
        return f"{self.square} {self.full_name}: {_points_and_words(result)}"

    def statistic(self, result: Result, day: date, unshown: Set[str]) -> Play:
        return Play(day, self.shown_score(result), _points_and_words(result))

    def summary(self, result: Result, unwanted: Set[str]) -> Summary | None:
        round_ = Round.objects.select_related("puzzle", "result").filter(result=result).first()
        if not round_:
            return None
        lengths = [len(outcome.clears[0].word) for _ms, outcome in round_.accepted()]
        points, detail = result.facts["points"], words_text(len(lengths))
        if lengths:
            detail = _("%(words)s, the longest of %(length)s letters") % {
                "words": detail,
                "length": max(lengths),
            }
        return Summary(
            accent=self.accent,
            game=str(WordFren.label),
            title=title_of(round_),
            figure=thousands(points),
            unit=npgettext("WordFren", "point", "points", points),
            detail=detail,
            tiles=capped([Tile(str(min(length, 7)), str(length)) for length in lengths]),
            tiles_said=_("Letters in each word: %(lengths)s")
            % {"lengths": ", ".join(map(str, lengths))},
            play_path=path_of(round_.puzzle),
            pitch=_("Trace words as the tiles fall."),
        )

    def standing(self, result: Result, player: Player | None) -> Standing | None:
        return verdicts.standing(result.round)

    def words_to_learn(self, result: Result, player: Player | None) -> list[Offer]:
        return verdicts.words_to_learn(result.round, player)

    def figures(self, finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
        return badges.figures(finished, player)

    def found_words(self, held: QuerySet[Result], most: int) -> Iterator[tuple[datetime, str]]:
        """Returns the player's own words, without cascades, which are the board's finds."""
        rounds = Round.objects.filter(result__in=held).select_related("puzzle", "result")
        finds = (
            (round_.result.started_at, outcome.word)
            for round_ in rounds.order_by("-result").iterator(100)
            for _ms, outcome in reversed(round_.accepted())
        )
        return islice(finds, most)

    def highlights(self, results: Sequence[Result]) -> dict[int, Highlight]:
        return comparing.highlights(results)

    def only_found(self, own: Result, others: QuerySet[Result]) -> list[str]:
        return comparing.only_found(own, others)

    def store_ahead(self, day: date) -> None:
        publishing.store_ahead(day)

    def tidy(self) -> Iterator[bool]:
        return packing.pack_finished()

    def lock_play(self, held: QuerySet[Result]) -> None:
        list(Round.objects.filter(result__in=held).select_for_update().order_by("pk").values("pk"))

    def exported_rows(self, table: str, held: QuerySet[Result]) -> Iterator[dict[str, Any]] | None:
        return exporting.moves_of(held) if table == Move._meta.label_lower else None

    def previews(self, day: date, lists: Vocabulary, edition: int) -> list[Preview]:
        row = publishing.stored_daily(day)
        old, new, how = row and row.to_engine(), publishing.board_from(lists, day), ""
        if old and (old.letters, old.planted) != (new.letters, new.planted):
            how = word_changes(dict(old.planted), dict(new.planted)) or "same words, new board"
        elif old and old.weights != new.weights:
            how = "same board, new odds for the refills"
        title = f"{self.label}, grade {new.grade}"
        return [Preview.of(title, bool(old), how, rows_of(new.letters), dict(new.planted))]

    def warm_up(self, edition: int) -> None:
        lists_of(editions.vocabulary(edition)).targets  # noqa: B018 (a cached property)


class Untimed(WordFren):
    label = pgettext_lazy("WordFren", "Untimed")
    mode_of, square = DAILY_GAMES[Mode.DAILY], "🟨"

    @property
    def path(self) -> str:
        return reverse(HOMES[Mode.UNTIMED])


def _points_and_words(result: Result) -> str:
    return f"{points_text(result.facts['points'])}, {words_text(result.facts['words'])}"


games.register(WordFren(DAILY_GAMES[Mode.DAILY]))
games.register(Untimed(DAILY_GAMES[Mode.UNTIMED]))
