"""Passes results between a guest's browser and an account, at login and logout."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts import games
from accounts.models import Player, Result, User
from wordgames.web.days import today


@transaction.atomic
def adopt(user: User, browser: str) -> None:
    """Moves a guest's results to the account, except where it has its own in that slot."""
    account, _ = Player.objects.select_for_update().get_or_create(user=user)
    taken = Result.objects.filter(player=account, game=OuterRef("game"), slot=OuterRef("slot"))
    moving = Result.objects.filter(~Exists(taken), player__browser=browser)
    # The limit on guests doesn't hold for an account.
    moving.filter(game__in=games.ranked(), day__isnull=False, listed=False).update(listed=True)
    moving.update(player=account)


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
