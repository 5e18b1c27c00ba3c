"""Word Search in a room: one grid for all, or a race on a copy each. The room keeps the grid."""

import secrets
from collections.abc import Mapping, Set
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import get_language, gettext_lazy, ngettext
from django.utils.translation import gettext as _

from puzzles.grid import Cell, Placed
from puzzles.letters import grid_letters, is_blocked, masked_text
from puzzles.rooms import class_rooms, matches, rooms, standings
from puzzles.rooms.live import LiveGame
from puzzles.rooms.models import Go, Phase, Room
from puzzles.wordsearch import catalogue, maker, publishing
from puzzles.wordsearch.cells import ends_in
from puzzles.wordsearch.engine.blocked_words import masked_puzzle
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.engine.play import NotALine
from puzzles.wordsearch.engine.puzzle import CannotMake
from puzzles.wordsearch.models import WordSearch
from puzzles.wordsearch.names import is_made
from puzzles.wordsearch.wording import LEVELS
from wordgames.core.vocabulary import Vocabulary
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.family_mode import hidden_now
from wordgames.web.phrases import translated

_KEPT = ("title", "language", "difficulty", "grid", "words", "clues", "recipe", "rules_version")


class Find(NamedTuple):
    ends: tuple[Cell, Cell]
    ms: int
    seat_id: int
    name: str
    colour: int


class Race(LiveGame):
    key, accent, templates = "wordsearch-race", "wordsearch", "puzzles/wordsearch/live"
    label = gettext_lazy("Word Search race")
    description = gettext_lazy("The same grid, a copy each. First to find every word wins.")
    seconds, ends_early = 20 * 60, True

    def options_context(self, given: Mapping[str, str]) -> dict[str, Any]:
        made = _made(given.get("puzzle", ""))
        return {
            "made": made and {"name": made.name, "title": masked_text(made.title, hidden_now())},
            "theme_groups": catalogue.groups(None, get_language()),
            "theme": given.get("puzzle", ""),
            "levels": LEVELS.items(),
            "level": given.get("difficulty", Difficulty.MEDIUM),
        }

    def read_options(self, given: Mapping[str, str]) -> dict[str, Any]:
        name, level = given.get("puzzle", ""), given.get("difficulty", Difficulty.MEDIUM.value)
        if name and name not in _themes() and not _made(name):
            raise Refused(400, _("There is no theme called %(name)s.") % {"name": repr(name[:100])})
        if level not in list(Difficulty):
            message = _("%(text)s is not a difficulty. Choose easy, medium or hard.")
            raise Refused(400, message % {"text": repr(level[:40])})
        return {"puzzle": name, "difficulty": level, "language": get_language()}

    def make_puzzle(self, options: Mapping[str, Any], family_mode: bool) -> dict[str, Any]:
        """Even a made puzzle gets a new grid, since anyone with its link can study its own."""
        name, seed = options["puzzle"] or secrets.choice(_themes()), secrets.token_hex(16)
        level, language = Difficulty(options["difficulty"]), options["language"]
        if is_made(name):
            hidden = blocked_now() | (_lists().rude if family_mode else frozenset())
            search = _without(hidden, publishing.in_force(name, None, level), seed)
        else:
            search = publishing.unstored(name, level, language, seed)
        return {field: getattr(search, field) for field in _KEPT}

    def most(self, room: Room) -> int:
        blocked = blocked_now()
        return sum(not is_blocked(word, blocked) for word, _cells in room.puzzle["words"])

    def is_complete(self, room: Room, found: Set[str]) -> bool:
        hidden = blocked_now() if self.shared else hidden_now()
        return all(word in found or is_blocked(word, hidden) for word, _ in room.puzzle["words"])

    def score_text(self, score: int) -> str:
        return ngettext("%(count)s word", "%(count)s words", score) % {"count": score}

    def board_context(self, room: Room, go: Go) -> dict[str, Any]:
        finds = self._finds(room, go)
        return {"room": room, "search": WordSearch(**room.puzzle), "finds": finds, "game": self}

    def move(self, form: QueryDict, room: Room, go: Go) -> dict[str, Any]:
        """Judges a line with no lock held. Only a find locks the room, so one player gets it."""
        search = WordSearch(**room.puzzle)
        try:
            placed = search.rules.judge(search.puzzle, *ends_in(form))
        except NotALine as error:
            raise Refused(400, translated(error)) from None
        verdict, news = "missed", _("That isn’t on the list.")
        turn = form.get("turn", str(room.turn))
        if placed and not is_blocked(placed.word, hidden_now()):
            with rooms.locked(room.pk) as room:
                verdict, news = self._claim(room, go := _still(room, go, turn), placed)
        elif room.phase is Phase.PLAYING and self.is_complete(room, self._finds(room, go).keys()):
            with rooms.locked(room.pk) as room:  # Its last word has been blocked.
                if (go := _still(room, go, turn)).ends_at > timezone.now():
                    matches.settle(room, go)
        return self.board_context(room, go) | {"verdict": verdict, "news": news}

    def _claim(self, room: Room, go: Go, placed: Placed) -> tuple[str, str]:
        word = {"word": placed.word.upper()}
        if find := self._finds(room, go).get(placed.word):
            if find.seat_id == go.seat_id:
                return "again", _("You already have %(word)s.") % word
            return "taken", _("%(name)s found %(word)s first.") % {
                "name": find.name or _("A classmate"),
                **word,
            }
        if not room.starts_at or room.phase is not Phase.PLAYING:
            raise Refused(409, _("That board is over."))
        ms = (timezone.now() - room.starts_at) // timedelta(milliseconds=1)
        kept = [placed.word, len(grid_letters(placed.word)), placed.cells[0], placed.cells[-1], ms]
        matches.count(room, go, go.score + 1, kept, 0 if self.shared else ms)
        return "found", _("%(word)s!") % word

    def _finds(self, room: Room, go: Go) -> dict[str, Find]:
        """Returns the finds on this player's grid, by word. A removed player's are free again."""
        goes = Go.objects.filter(seat__room=room, board=room.board, score__gt=0)
        rows = goes.filter(seat__removed=False) if self.shared else goes.filter(pk=go.pk)
        found, hidden = (
            rows.values_list("words", "seat", "seat__nickname", "seat__colour"),
            hidden_now(),
        )
        named = [
            (words, seat, standings.shown_name(name, hidden), hue)
            for words, seat, name, hue in found
        ]
        if class_rooms.hides_scores(room):  # Or else anyone could count another's words.
            named = [(words, seat, "", 0) for words, seat, _name, _hue in named]
        return {
            word: Find((tuple(start), tuple(end)), ms, seat_id, name, colour)
            for words, seat_id, name, colour in named
            for word, _worth, start, end, ms in words
        }


class Together(Race):
    key, shared = "wordsearch-together", True
    label = gettext_lazy("Word Search together")
    description = gettext_lazy("One grid for the whole room. Each word takes its finder’s colour.")


def _still(room: Room, go: Go, turn: str) -> Go:
    """Reads a go again in its locked room, which may have moved on to another board or game."""
    if str(room.turn) == turn and (now := Go.objects.filter(pk=go.pk).first()):
        return now
    raise Refused(409, _("That board is over."))


def _lists() -> Vocabulary:
    return editions.vocabulary(editions.edition_on(today()))


def _themes() -> list[str]:
    return list(_lists().themes)


def _made(name: str) -> WordSearch | None:
    return maker.made_puzzles().filter(name=name).first() if is_made(name) else None


def _without(hidden: frozenset[str], search: WordSearch, seed: str) -> WordSearch:
    """Gives a made puzzle a new grid that lacks these words, and its message, which no room shows.

    A list that only just fitted may fit no other way. It then keeps its grid, with gaps.
    """
    if all(is_blocked(word, hidden) for word, _cells in search.words):
        raise Refused(409, _("None of that puzzle’s words can be played here. Change the game."))
    unwanted = editions.vocabulary(search.edition_id).unwanted | hidden
    try:
        recipe = maker.Order.of(search).recipe
        kept = tuple(word for word in recipe.words if not is_blocked(word, hidden))
        puzzle = search.rules.from_recipe(replace(recipe, words=kept, message=""), seed, unwanted)
    except CannotMake:
        puzzle = masked_puzzle(search.puzzle, hidden)
    search.grid, search.words = puzzle.rows, [placed for placed in puzzle.words if placed.cells]
    return search
