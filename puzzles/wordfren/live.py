"""A WordFren match: each player in a room has a round of their own, on one fresh board."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import Player, Result
from puzzles.rooms.live import LiveGame
from puzzles.rooms.models import Go, Room
from puzzles.rules_dates import version_on
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.clock import ROUND_MS
from puzzles.wordfren.engine.generate import generate
from puzzles.wordfren.engine.rules import under
from puzzles.wordfren.models import FOR_FAMILIES, FOR_WORK, Mode, Round, WordFrenPuzzle
from wordgames.lexicon import editions
from wordgames.web.days import today, yesterday


class Match(LiveGame):
    key, accent, templates = "wordfren", "wordfren", "puzzles/wordfren/live"
    label = pgettext_lazy("WordFren", "WordFren match")
    description = gettext_lazy("The same board for everyone, and 90 seconds. Most points wins.")
    seconds, board_counts = ROUND_MS // 1000, (1, 3, 5)

    def make_puzzle(self, options: Mapping[str, Any], family_mode: bool) -> dict[str, Any]:
        edition = editions.edition_on(today())
        puzzle = generate(secrets.token_hex(16), editions.vocabulary(edition))
        fields = publishing.fields_of(under(puzzle, version_on(today())), "WordFren match", edition)
        name = f"{today()}/{secrets.token_hex(16)}" + FOR_FAMILIES * family_mode
        return {"id": WordFrenPuzzle.objects.create(mode=Mode.ROOM, name=name, **fields).pk}

    def begin(self, room: Room, player: Player, at: datetime) -> Result:
        return rounds.start(player, WordFrenPuzzle.objects.get(pk=room.puzzle["id"]), at=at).result

    def board_context(self, room: Room, go: Go) -> dict[str, Any]:
        return {"round": Round.objects.select_related("result", "puzzle").get(result=go.result_id)}

    def prune(self) -> None:
        """Deletes the boards that have no round, once they are too old to be dealt.

        It goes by the day in their names, since a board is stored before its room knows of it.
        """
        unplayed = WordFrenPuzzle.objects.filter(mode=Mode.ROOM, round=None)
        for spared in (FOR_WORK, f"{today()}/", f"{yesterday()}/"):
            unplayed = unplayed.exclude(name__startswith=spared)
        for board in unplayed.only("pk"):
            board.delete()
