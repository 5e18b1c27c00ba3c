"""The models of accounts, players, friends, groups, results, login links and rate limits."""

from accounts.models.classes import Pupil, SchoolClass
from accounts.models.digests import Digest
from accounts.models.friends import Friendship, Refusal
from accounts.models.groups import DeviceLink, Group, Member, Reaction, Winner
from accounts.models.invitations import Admission, SiteInvitation
from accounts.models.limits import RateCounter
from accounts.models.links import LoginLink
from accounts.models.missed_words import MissedWord
from accounts.models.players import Device, Player, User
from accounts.models.results import Result

__all__ = [
    "Admission",
    "Device",
    "DeviceLink",
    "Digest",
    "Friendship",
    "Group",
    "LoginLink",
    "Member",
    "MissedWord",
    "Player",
    "Pupil",
    "RateCounter",
    "Reaction",
    "Refusal",
    "Result",
    "SchoolClass",
    "SiteInvitation",
    "User",
    "Winner",
]
