"""The limit on unranked rounds, of which a player could otherwise store any number."""

from django.http import HttpRequest
from django.utils.translation import gettext_noop

from accounts.models import Player
from accounts.players import current_player, ensure_player
from accounts.rate_limits import Limit
from puzzles.wordfren import rounds
from puzzles.wordfren.models import WordFrenPuzzle
from wordgames.web.requests import address_of

_MESSAGE = gettext_noop("That is a lot of practice.")
A_PLAYER = Limit("unranked rounds of a player", 100, 3600, _MESSAGE)
# Guests cost nothing to make, but a whole classroom may share an address.
AN_ADDRESS = Limit("unranked rounds from an address", 1500, 3600, _MESSAGE)


def paced_player(request: HttpRequest) -> Player:
    """Returns the player after counting an unranked round against the limits, or raises 429."""
    AN_ADDRESS.spend(address_of(request))
    player = ensure_player(request)
    A_PLAYER.spend(str(player.pk))
    return player


def player_for(request: HttpRequest, puzzle: WordFrenPuzzle) -> Player:
    """Returns the player, rate limited unless the round would be ranked or is under way."""
    player = current_player(request)
    if rounds.would_rank(player, puzzle) or rounds.under_way(player, puzzle):
        return ensure_player(request)
    return paced_player(request)
