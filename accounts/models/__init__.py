"""Who plays, and how they did."""

from accounts.models.limits import RateCounter
from accounts.models.players import Player, User
from accounts.models.results import Game, Result

__all__ = ["Game", "Player", "RateCounter", "Result", "User"]
