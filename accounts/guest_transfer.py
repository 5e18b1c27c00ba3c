"""Passes results and groups between a guest's browser and an account, at login and logout."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts import features, games, missed_words, results
from accounts.groups import membership
from accounts.models import Player, Result, User
from wordgames.web.days import today


@transaction.atomic
def adopt(user: User, browser: str) -> None:
    """Gives the account what this browser has as a guest."""
    merge(browser, Player.objects.select_for_update().get_or_create(user=user)[0])


@transaction.atomic
def merge(browser: str, into: Player) -> None:
    """Moves a guest's groups, missed words and results to a player, whose own results stand."""
    results.lock_player(into)
    guests = (
        Player.objects.select_for_update()
        .filter(browser=browser, is_pupil=False)
        .exclude(pk=into.pk)
    )
    if not (guest := guests.first()):
        return
    membership.merge(guest, into)  # First, so that past seasons are frozen as they were.
    taken = Result.objects.filter(player=into, game=OuterRef("game"), slot=OuterRef("slot"))
    moving = Result.objects.filter(~Exists(taken), player=guest)
    if into.user_id:  # The limit on guests doesn't hold for an account.
        moving.filter(game__in=games.ranked(), day__isnull=False, listed=False).update(listed=True)
    moving.update(player=into)
    missed_words.merge(guest, into)
    for feature in features.registered():
        feature.merge(guest, into)
    if guest.family_mode:
        Player.objects.filter(pk=into.pk).update(family_mode=True)


@transaction.atomic
def lend(user: User, browser: str) -> None:
    """Lends today's ranked results to the browser at logout, so that it gets no second go."""
    guest, _ = Player.objects.select_for_update().get_or_create(browser=browser)
    todays = Result.objects.filter(day=today(), game__in=games.ranked())
    own = todays.filter(player=guest).values("game")
    ids = dict(todays.filter(pk__in=guest.lent).values_list("game", "pk"))
    ids |= todays.filter(player__user=user).exclude(game__in=own).values_list("game", "pk")
    guest.lent = sorted(ids.values())
    guest.save(update_fields=["lent"])
