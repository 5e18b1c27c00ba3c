"""All that a stranger may learn of a result. The page and the picture are given nothing else."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import dateformat, translation

from accounts.models import Game, Result
from accounts.usernames import ANONYMOUS, HIDDEN, shown_name
from puzzles.wordfren.engine.outcome import Outcome
from puzzles.wordfren.models import Round
from puzzles.wordfren.titles import HOMES, title_of
from puzzles.wordsearch.addresses import address_of
from puzzles.wordsearch.engine.blocked_words import masked_text
from puzzles.wordsearch.models import Solve
from puzzles.wordsearch.progress import progress_of
from rolls.sharing import stars_of
from wordgames.core.days import daily_number
from wordgames.core.phrases import counted
from wordgames.lexicon.blocks import masked
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.tags import duration

MOST_TILES = 60


@dataclass(frozen=True)
class Tile:
    kind: str  # "3" to "7" for a word's length, "found", "hinted", "letter" or "more"
    text: str


@dataclass(frozen=True)
class Summary:
    accent: str  # as in the stylesheet's `game-…` classes
    game: str
    title: str
    figure: str
    unit: str
    detail: str
    tiles: tuple[Tile, ...]
    tiles_said: str
    play_path: str
    stars: int = 0

    @property
    def sentence(self) -> str:
        return f"{self.title}: {self.figure} {self.unit}. {self.detail}."


@dataclass(frozen=True)
class Shared:
    name: str  # empty for a guest, or if it is hidden
    day: str
    summaries: tuple[Summary, ...]

    @property
    def headline(self) -> str:
        what = self.summaries[0].game if len(self.summaries) == 1 else "the day’s games"
        return f"{self.name or 'Someone'} played {what}"

    @property
    def description(self) -> str:
        return " ".join(summary.sentence for summary in self.summaries)

    @property
    def invitation(self) -> str:
        if len(self.summaries) > 1:
            return "Three little word games a day"
        return "How lucky are you?" if self.summaries[0].stars else "Can you beat it?"

    @property
    def version(self) -> str:
        """It changes with anything that is shown, so no cache outlives a block."""
        return sha256(f"{settings.SITE_URL}{self!r}".encode()).hexdigest()[:16]


def shared_of(ids: Sequence[int]) -> Shared | None:
    """What is left to show of these results, as things stand now."""
    rows = Result.objects.filter(pk__in=ids, hidden=False).exclude(player__user__is_active=False)
    results = [result for result in rows.select_related("player__user") if result.finished]
    results.sort(key=lambda result: ids.index(result.pk))
    unwanted = dictionary_now().unwanted
    summaries = [SUMMARISERS[result.game](result, unwanted) for result in results]
    if not any(summaries):
        return None
    day = results[0].day or results[0].started_at.date()
    return Shared(_name(results), dateformat.format(day, "j F Y"), tuple(filter(None, summaries)))


def _name(results: Sequence[Result]) -> str:
    """After a logout, a browser's day can hold a guest's play beside an account's."""
    user, *others = {result.player.user for result in results}
    if others or not user:
        return ""
    name = shown_name(user.username, user.name_hidden, dictionary_now().blocked)
    return "" if name in (ANONYMOUS, HIDDEN) else name


def _wordfren(result: Result, unwanted: Set[str]) -> Summary | None:
    round_ = Round.objects.select_related("puzzle", "result").filter(result=result).first()
    if not round_:
        return None
    outcomes = (Outcome.from_json(move.outcome) for move in round_.moves.all())
    lengths = [len(outcome.clears[0].word) for outcome in outcomes if outcome.clears]
    longest = f", the longest of {max(lengths)} letters" if lengths else ""
    puzzle, points = round_.puzzle, result.facts["points"]
    return Summary(
        accent="wordfren",
        game="WordFren",
        title=title_of(round_),
        figure=f"{points:,}",
        unit=f"point{pluralize(points)}",
        detail=counted(len(lengths), "word") + longest,
        tiles=_capped([Tile(str(min(length, 7)), str(length)) for length in lengths]),
        tiles_said="Letters in each word: " + ", ".join(map(str, lengths)),
        play_path=reverse(HOMES[puzzle.mode]),
    )


def _wordsearch(result: Result, unwanted: Set[str]) -> Summary | None:
    solve = Solve.objects.select_related("search", "result").filter(result=result).first()
    if not solve:
        return None
    search = solve.search
    progress = progress_of(search, solve)
    number = f" #{daily_number(search.day)}" if search.day else ""
    level = "" if search.recipe else f" on {search.difficulty}"
    hints = counted(progress.hints, "hint") if progress.hints else "no hints"
    tiles = [Tile("hinted", "?") if entry.hint else Tile("found", "") for entry in progress.found]
    with translation.override(settings.LANGUAGE_CODE if search.recipe else search.language):
        play_path = address_of(search, dated=search.day != today())
    return Summary(
        accent="wordsearch",
        game="Word Search",
        title=f"Word Search{number}: {masked_text(search.title, frozenset(unwanted))}",
        figure=duration(progress.seconds),
        unit="to solve",
        detail=f"{counted(progress.total, 'word')}{level}, {hints}",
        tiles=_capped(tiles),
        tiles_said=f"{counted(len(tiles), 'word')} found, with {hints}",
        play_path=play_path,
    )


def _roll(result: Result, unwanted: Set[str]) -> Summary:
    facts = result.facts
    word = masked(facts["word"], unwanted).upper()
    return Summary(
        accent="roll",
        game="RWGdle",
        title=f"RWGdle #{daily_number(result.day or result.started_at.date())}",
        figure=f"{result.score:,}",
        unit=f"point{pluralize(result.score)}",
        detail=f"{facts['tier']}, beats {facts['beats']}% of words",
        tiles=tuple(Tile("letter", letter) for letter in word),
        tiles_said="A masked word" if facts["word"] in unwanted else f"The word {word}",
        play_path=reverse("roll"),
        stars=stars_of(facts["tier"]),
    )


def _capped(tiles: list[Tile]) -> tuple[Tile, ...]:
    return tuple(
        tiles if len(tiles) <= MOST_TILES else [*tiles[: MOST_TILES - 1], Tile("more", "+")]
    )


SUMMARISERS = {
    Game.WORDFREN.value: _wordfren,
    Game.UNTIMED.value: _wordfren,
    Game.WORDSEARCH.value: _wordsearch,
    Game.ROLL.value: _roll,
}
