"""Who plays, and how they did."""

from accounts.models.friends import Friendship, Refusal
from accounts.models.limits import RateCounter
from accounts.models.players import Device, Player, User
from accounts.models.results import Game, Result

__all__ = ["Device", "Friendship", "Game", "Player", "RateCounter", "Refusal", "Result", "User"]
