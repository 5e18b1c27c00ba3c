"""The models of accounts, players, friends, results, login links and rate limits."""

from accounts.models.friends import Friendship, Refusal
from accounts.models.limits import RateCounter
from accounts.models.links import LoginLink
from accounts.models.players import Device, Player, User
from accounts.models.results import Result

__all__ = [
    "Device",
    "Friendship",
    "LoginLink",
    "Player",
    "RateCounter",
    "Refusal",
    "Result",
    "User",
]
