"""What a game tells a room about one way to play it live. Its `Game.live_games` lists these."""

from collections.abc import Mapping, Sequence, Set
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts import games
from accounts.models import Player, Result
from puzzles.rooms.models import Go, Room
from wordgames.web.errors import Refused

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise


class LiveGame:
    key: str
    label: "_StrOrPromise"
    description: "_StrOrPromise"
    accent: str
    # A folder with page.html, which extends the room's to add scripts, _options.html, _board.html
    # and, if `shared`, _news.html: out-of-band markup for what others have changed on the board.
    templates: str
    seconds: int  # of a board, at the most
    board_counts: Sequence[int] = (1,)  # that a match may have
    shared = False  # whether all work on one copy, so that no two can have the same word
    ends_early = False  # whether a board can be completed, or ended by the host

    def options_context(self, given: Mapping[str, str]) -> dict[str, Any]:
        """Returns the context for its part of the form that opens a room."""
        return {}

    def read_options(self, given: Mapping[str, str]) -> dict[str, Any]:
        """Reads that part, where every field has a default, or raises `Refused`."""
        return {}

    def make_puzzle(self, options: Mapping[str, Any], family_mode: bool) -> dict[str, Any]:
        """Makes a fresh board, and returns what the room must keep of it."""
        raise NotImplementedError

    def begin(self, room: Room, player: Player, at: datetime) -> Result | None:
        """Stores whatever a player's go needs. The player and the room are locked."""
        return None

    def board_context(self, room: Room, go: Go) -> dict[str, Any]:
        """Returns the context for a player's board."""
        raise NotImplementedError

    def move(self, form: QueryDict, room: Room, go: Go) -> dict[str, Any]:
        """Plays a move and returns the context of _reply.html, unless it has its own address."""
        raise Refused(404, _("There is no page at this address."))

    def most(self, room: Room) -> int:
        """Returns the score that completes a board, or 0 if none does."""
        return 0

    def is_complete(self, room: Room, found: Set[str]) -> bool:
        """Whether no word is left to find. A count can't say, as a found word may be blocked."""
        return False

    def score_text(self, score: int) -> str:
        return games.points(score)

    def prune(self) -> None:
        """Deletes what `make_puzzle` stored outside a room and nothing needs, hourly."""


def every() -> dict[str, LiveGame]:
    """Returns every way to play live, even in a game that is switched off."""
    return {live.key: live for game in games.main() for live in game.live_games}


def offered() -> dict[str, LiveGame]:
    """Returns what a room may choose to play now."""
    return {live.key: live for game in games.switched_on() for live in game.live_games}


def of(room: Room) -> LiveGame:
    """Returns the room's game, which plays on even if it has been switched off."""
    return every()[room.game]
