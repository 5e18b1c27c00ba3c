"""RWGdle's entry in the registry of games."""

from collections.abc import Iterable, Set
from datetime import date, datetime
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts import games
from accounts.leaderboards import Leaderboard, Period, Row
from accounts.models import Player, Result
from accounts.summaries import Offer, Play, Standing, Summary, Tile
from rolls import badges, verdicts
from rolls.engine import census_file
from rolls.engine.census import take_census
from rolls.models import KEY, Roll
from rolls.scoring import census_of
from rolls.sharing import star_line, stars_of
from rolls.wording import roll_tier
from wordgames.core.days import daily_number
from wordgames.core.origins import by_word
from wordgames.lexicon import data_files, editions
from wordgames.lexicon.blocks import masked
from wordgames.lexicon.drafts import Draft
from wordgames.web.days import day_of
from wordgames.web.tags import thousands


class RWGdle(games.Game):
    label = "RWGdle"
    description = gettext_lazy("Roll one random word. How lucky is it?")
    aim = gettext_lazy("Roll one random word, and watch its cards multiply the score.")
    package = templates = "rolls"
    colours = ("#6c37d1", "#461f93", "#ebe0ff")
    pages = ("cards", "roll-score")
    footer_links = {"cards": gettext_lazy("Card book")}
    shows_word = True
    friends_see = ("word", "tier")
    measure = games.Game.measure._replace(
        note=gettext_lazy("The scale multiplies, so that small and huge rolls both fit.")
    )
    praise = verdicts.PRAISE
    ladders = badges.LADDERS

    def share_line(self, result: Result, unwanted: Set[str]) -> str:
        facts, word = result.facts, _word(result, unwanted)
        beats = _("beats %(beats)s%%") % facts
        return f"🎲 {self.label}: {word} {star_line(facts['tier'])} {beats}"

    def statistic(self, result: Result, day: date, unshown: Set[str]) -> Play:
        tier = roll_tier(result.facts["tier"]).lower()
        return Play(day, result.score, f"{_word(result, unshown)}, {tier}")

    def summary(self, result: Result, unwanted: Set[str]) -> Summary:
        facts, word = result.facts, _word(result, unwanted)
        said = _("A masked word") if facts["word"] in unwanted else _("The word %(word)s")
        standing = {"tier": roll_tier(facts["tier"]), "beats": facts["beats"]}
        return Summary(
            accent=self.accent,
            game=self.full_name,
            title=f"{self.label} #{daily_number(result.day or day_of(result.started_at))}",
            figure=thousands(result.score),
            unit=pgettext("after a roll’s score", "points"),
            detail=_("%(tier)s, beats %(beats)s%% of words") % standing,
            tiles=tuple(Tile("letter", letter) for letter in word),
            tiles_said=said % {"word": word},
            play_path=self.path,
            stars=stars_of(facts["tier"]),
            pitch=_("One random word a day. How lucky are you?"),
            invitation=_("How lucky are you?"),
        )

    def standing(self, result: Result, player: Player | None) -> Standing | None:
        return verdicts.standing(result.roll)

    def words_to_learn(self, result: Result, player: Player | None) -> list[Offer]:
        return verdicts.words_to_learn(result.roll.word)

    def figures(self, finished: QuerySet[Result], player: Player | None) -> dict[str, int]:
        return badges.figures(finished)

    def found_words(self, held: QuerySet[Result], most: int) -> Iterable[tuple[datetime, str]]:
        rolls = Roll.objects.filter(result__in=held).order_by("-pk")
        return rolls.values_list("result__started_at", "word")[:most]

    def home_context(self, day: date, result: Result | None, blocked: Set[str]) -> dict[str, Any]:
        return {"top_roll": top_roll(day, blocked), "roll_word": result and _word(result, blocked)}

    def census(self, draft: Draft, progress: games.Progress | None) -> dict[str, Any]:
        words, blocked, origins = draft.enable, draft.blocked, draft.origins
        if not progress and (shipped := census_file.read(_shipped(), words, blocked, origins)):
            return shipped
        census = take_census(words, blocked, progress or (lambda done: None), origins=origins)
        return census.to_json()

    def check_data(self, progress: games.Progress) -> dict[str, bool]:
        folder = settings.DATA_DIR
        words, blocked = data_files.enable(folder), set(data_files.blocked(folder))
        origins = by_word((word, row[0]) for word, row in data_files.origins(folder).items())
        census = take_census(words, blocked, progress, origins=origins)
        return {census_file.NAME: _shipped() == census_file.render(census, words, blocked, origins)}

    def warm_up(self, edition: int) -> None:
        census_of(edition)


def top_roll(day: date, blocked: Set[str]) -> Row | None:
    """Finds the day's best roll that may be featured, which a rude or grim word may not."""
    board = Leaderboard(KEY, Period.TODAY, day, blocked)
    unfit = editions.vocabulary(editions.edition_on(day)).unoffered
    polite = [entry for entry in board.shared() if entry.facts["word"] not in unfit]
    return next(iter(board.rows(polite[:1], None)), None)


def _word(result: Result, unshown: Set[str]) -> str:
    return masked(result.facts["word"], unshown).upper()


def _shipped() -> str:
    path = settings.DATA_DIR / census_file.NAME
    return path.read_text() if path.exists() else "{}"


games.register(RWGdle(KEY))
