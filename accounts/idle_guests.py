"""Finds and deletes the guests who never came back, and whom nobody would miss."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import features, games
from accounts.leaderboards import Leaderboard, Period
from accounts.models import Digest, MissedWord, Player, Result
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import day_of, today

# These go with their guest. A row in any other table that points at players spares them, so a new
# table is safe until it is listed here.
DISPOSABLE: set[type[Model]] = {Digest, MissedWord, Result}
BATCH = 20  # guests, with all their moves, in one transaction


def prune(days: int) -> Iterator[int]:
    """Deletes guests who have been away this long, and yields each batch's count, for a pause."""
    since = timezone.now() - timedelta(days)
    idle = _idle(since).order_by("pk").values_list("pk", flat=True)
    last = 0
    while batch := list(idle.filter(pk__gt=last)[:BATCH]):
        last = batch[-1]
        if unseen := set(batch) - _on_boards():
            yield _delete(unseen, since)


def _idle(since: datetime) -> QuerySet[Player]:
    guests = Player.objects.filter(user=None, is_pupil=False, created_at__lt=since)
    # A right answer leaves no date but the one on which its word comes back.
    quizzed = Q(missed_on__gte=day_of(since)) | Q(due_on__gte=day_of(since))
    signs_of_life: list[QuerySet[Model]] = [
        _played_since(since).filter(player=OuterRef("pk")),
        MissedWord.objects.filter(quizzed, player=OuterRef("pk")),
        Digest.objects.filter(until__gte=since, player=OuterRef("pk")),
    ]
    return guests.filter(*(~Exists(rows) for rows in (*signs_of_life, *_ties())))


def _played_since(since: datetime) -> QuerySet[Result]:
    recent = Q(started_at__gte=since) | Q(finished_at__gte=since)
    for game in games.with_modes():
        recent |= game.played_since(since)
    return Result.objects.filter(recent)


def _ties() -> Iterator[QuerySet[Model]]:
    """Yields the rows that point at the outer query's player, for each table that spares them."""
    for link in Player._meta.get_fields(include_hidden=True):
        # A many-to-many field is met by way of its own table.
        if isinstance(link, ForeignObjectRel) and not link.many_to_many:
            table = link.field.model
            if table not in DISPOSABLE:
                yield table._base_manager.filter(**{link.field.name: OuterRef("pk")})


def _on_boards() -> set[int]:
    """The players whom a leaderboard shows, or would show if a block were lifted."""
    return {
        entry.player_id
        for blocked in {blocked_now(), frozenset[str]()}
        for game in games.ranked()
        for period in Period
        for entry in Leaderboard(game, period, today(), blocked).shared()
        if entry.score
    }


@transaction.atomic
def _delete(ids: set[int], since: datetime) -> int:
    # A guest who is locked has just come back, and to wait for them might deadlock with a login.
    locked = list(Player.objects.select_for_update(skip_locked=True).filter(pk__in=ids))
    # Asked again, by a statement that sees whatever was stored before the lock.
    idle = list(_idle(since).filter(pk__in=[guest.pk for guest in locked]))
    lent = [result for guest in idle for result in guest.lent]
    in_use = set(_played_since(since).filter(pk__in=lent).values_list("pk", flat=True))
    going = [guest for guest in idle if in_use.isdisjoint(guest.lent)]
    for guest in going:
        for feature in features.registered():
            feature.forget(guest)
    Player.objects.filter(pk__in=[guest.pk for guest in going]).delete()
    return len(going)
