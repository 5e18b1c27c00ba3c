"""Sums up a player's whole history, while reading only what they have played since last time.

A digest is stored when a page first asks for it, so play itself stores nothing more.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from accounts import results
from accounts.models import Digest, Player, Result

SETTLES_IN = timedelta(minutes=1)  # A move may still arrive just after its round has ended.

Fold = Callable[[str, QuerySet[Result]], str]


def digest(player: Player, name: str, held: QuerySet[Result], fold: Fold) -> str:
    """Returns the text that `fold` makes of the player's `held` results.

    It is given the text so far, at first empty, and some more results, in no order of time. What it
    makes of finished ones is stored, so it must apply no block, language or family mode.
    """
    old = Digest.objects.filter(player=player, name=name).first()
    if not (old and _still_covers(old, held)):
        old = None
    text = zlib.decompress(old.packed).decode() if old else ""
    unread = held.filter(Q(finished_at=None) | Q(finished_at__gt=old.until)) if old else held
    ends = dict(unread.values_list("pk", "finished_at"))
    until = timezone.now() - SETTLES_IN
    if settled := [pk for pk, end in ends.items() if end and end <= until]:
        text = fold(text, Result.objects.filter(pk__in=settled))
        count, id_sum = (old.count, old.id_sum) if old else (0, 0)
        covers = {"until": until, "count": count + len(settled), "id_sum": id_sum + sum(settled)}
        _store(player, name, covers | {"packed": zlib.compress(text.encode(), 1)})
    under_way = sorted(ends.keys() - settled)
    return fold(text, Result.objects.filter(pk__in=under_way)) if under_way else text


def _still_covers(old: Digest, held: QuerySet[Result]) -> bool:
    """False if results have been deleted, lent or brought along by a login."""
    now = held.filter(finished_at__lte=old.until).aggregate(count=Count("pk"), id_sum=Sum("pk"))
    return (now["count"], now["id_sum"]) == (old.count, old.id_sum)


def _store(player: Player, name: str, values: dict[str, object]) -> None:
    with suppress(IntegrityError), transaction.atomic():  # The player may just have been deleted.
        results.lock_player(player)
        Digest.objects.update_or_create(player=player, name=name, defaults=values)
