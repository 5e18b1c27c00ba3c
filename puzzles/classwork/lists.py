"""Keeps a player's lists."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import results
from accounts.models import Player
from puzzles.classwork.models import WordList
from wordgames.web.errors import Refused

MOST_LISTS = 100


def lists_of(player: Player | None) -> QuerySet[WordList]:
    """The newest first."""
    own = WordList.objects.filter(player=player) if player else WordList.objects.none()
    return own.order_by("-pk")


@transaction.atomic
def make(player: Player, nonce: str, **fields: Any) -> WordList:
    results.lock_player(player)
    own = lists_of(player)
    for earlier in own.filter(nonce=nonce, title=fields["title"]):
        if earlier.entries == fields["entries"]:
            return earlier
    if own.count() >= MOST_LISTS:
        fault = _("You have %(most)s lists, which is the limit. Delete one first.")
        raise Refused(400, fault % {"most": MOST_LISTS})
    return WordList.objects.create(player=player, nonce=nonce, **fields)
