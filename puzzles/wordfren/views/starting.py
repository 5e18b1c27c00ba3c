"""Lets a player in to a new round, unless the site is too busy to keep its clock fair."""

from django.http import HttpRequest

from accounts.models import Player
from accounts.players import current_player
from puzzles.wordfren import rounds
from puzzles.wordfren.engine.clock import ROUND_MS
from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordfren.views.rate_limits import paced_player, player_for
from wordgames.web import admission


def admitted_player(request: HttpRequest, puzzle: WordFrenPuzzle) -> Player:
    """Is `player_for`, but may raise `Busy`. A round with no clock, or under way, is never held."""
    if not puzzle.round_ms or rounds.under_way(current_player(request), puzzle):
        return player_for(request, puzzle)
    admission.hold_if_busy()
    player = player_for(request, puzzle)
    admission.count_round(puzzle.round_ms / 1000)
    return player


def admitted_to_practice(request: HttpRequest) -> Player:
    """Is `paced_player`, but may raise `Busy`. The board is chosen afterwards, so none is used."""
    admission.hold_if_busy()
    player = paced_player(request)
    admission.count_round(ROUND_MS / 1000)
    return player
