"""Friendships: listing them, sending and answering requests, and ending them."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import Friendship, Refusal, User
from accounts.usernames import (
    LONGEST,
    SHORTEST,
    account_named,
    has_page,
    is_well_formed,
    shown_name,
)
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused

MOST_FRIENDS = 200
MOST_PENDING = 100  # sent by one player, and again waiting for one player
INVITATION_LIFETIME = timedelta(days=7)


@dataclass(frozen=True)
class Entry:
    """A friendship, request or refusal as one side sees it. It holds no email address."""

    id: int
    user_id: int
    name: str
    since: datetime
    has_page: bool


@dataclass(frozen=True)
class Circle:
    friends: list[Entry]
    received: list[Entry]
    sent: list[Entry]


def friend_ids(user: User) -> list[int]:
    """Returns the account ids of accepted friends who are not suspended."""
    pairs = _links(user).exclude(accepted_at=None).values_list("sender_id", "receiver_id")
    return [receiver if sender == user.pk else sender for sender, receiver in pairs]


def circle_of(user: User, blocked: Set[str]) -> Circle:
    circle = Circle([], [], [])
    for link in _links(user).select_related("sender", "receiver").order_by("pk"):
        pending = circle.sent if link.sender_id == user.pk else circle.received
        entry = _entry(link.pk, link.other_than(user), link.accepted_at or link.asked_at, blocked)
        (circle.friends if link.accepted_at else pending).append(entry)
    circle.friends.sort(key=lambda entry: entry.name.lower())
    return circle


def refusals_of(user: User, blocked: Set[str]) -> list[Entry]:
    rows = Refusal.objects.filter(owner=user, sender__is_active=True).select_related("sender")
    return [_entry(row.pk, row.sender, row.made_at, blocked) for row in rows.order_by("pk")]


@translation.override("en")
def export(user: User) -> dict[str, Any]:
    blocked = blocked_now()
    circle = circle_of(user, blocked)
    lists = {
        "friends": circle.friends,
        "requests_received": circle.received,
        "requests_sent": circle.sent,
        "refusals": refusals_of(user, blocked),
    }
    return {
        key: [{"name": entry.name, "since": entry.since.isoformat()} for entry in entries]
        for key, entries in lists.items()
    }


@transaction.atomic
def ask(user: User, name: str) -> Friendship:
    """Sends a friend request, or makes the friendship if the other had asked already."""
    other = _named(name)
    if other == user:
        raise Refused(400, _("That is your own name. Type a friend’s."))
    _lock(user.pk, other.pk)
    if link := _links(user).filter(Q(sender=other) | Q(receiver=other)).first():
        if link.accepted_at:
            raise _refusal(_("You and %(name)s are friends already."), name)
        if link.sender_id == user.pk:
            raise _refusal(_("You have asked %(name)s already. They haven’t answered yet."), name)
        return _befriend(user, link)
    if Refusal.objects.filter(owner=other, sender=user).exists():
        raise _refusal(_("%(name)s isn’t taking requests from you."), name)
    if Refusal.objects.filter(owner=user, sender=other).exists():
        raise _refusal(
            _("You refuse requests from %(name)s. Undo that on your Account page."), name
        )
    _check_room(user, other)
    if _sent(user).count() >= MOST_PENDING:
        raise _refusal(
            _("You have %(most)s unanswered requests. Cancel one first."), most=MOST_PENDING
        )
    if _received(other).count() >= MOST_PENDING:
        raise _refusal(
            _("%(name)s has %(most)s requests to answer. Try again later."), name, MOST_PENDING
        )
    return Friendship.objects.create(sender=user, receiver=other)


def invitation_of(user: User) -> str:
    """Returns the token of a link that makes its opener the user's friend. Nothing is stored."""
    return _signer().sign(str(user.pk))


def inviter(token: str) -> User:
    with suppress(signing.BadSignature):
        user_id = _signer().unsign(token, max_age=INVITATION_LIFETIME)
        if user := User.objects.filter(pk=user_id, is_active=True).first():
            return user
    raise Refused(404, _("That invitation is wrong, or over a week old. Ask for a new one."))


@transaction.atomic
def take_up(user: User, other: User) -> None:
    """Makes a friendship from the other's invitation, which stands for their consent."""
    if other == user:
        raise Refused(400, _("That is your own invitation. Send it to a friend."))
    _lock(user.pk, other.pk)
    if Refusal.objects.filter(Q(owner=other, sender=user) | Q(owner=user, sender=other)).exists():
        raise Refused(400, _("One of you refuses the other’s requests."))
    link = _links(user).filter(Q(sender=other) | Q(receiver=other)).first()
    if not (link and link.accepted_at):
        _befriend(user, link or Friendship.objects.create(sender=other, receiver=user))


@transaction.atomic
def accept(user: User, link_id: int) -> User:
    return _befriend(user, _locked_link(_received(user), link_id)).sender


@transaction.atomic
def decline(user: User, link_id: int) -> User:
    return _remove(user, _received(user), link_id)


@transaction.atomic
def cancel(user: User, link_id: int) -> User:
    return _remove(user, _sent(user), link_id)


@transaction.atomic
def end(user: User, link_id: int) -> User:
    return _remove(user, _links(user).exclude(accepted_at=None), link_id)


@transaction.atomic
def refuse(user: User, link_id: int) -> User:
    """Declines a request or ends a friendship, and bars further requests from that player."""
    other = _remove(user, _links(user).exclude(sender=user, accepted_at=None), link_id)
    Refusal.objects.get_or_create(owner=user, sender=other)
    return other


def allow(user: User, refusal_id: int) -> User:
    refusal = Refusal.objects.filter(owner=user, pk=refusal_id).select_related("sender").first()
    if not refusal:
        raise Refused(404, _("That refusal isn’t yours, or it is undone already."))
    refusal.delete()
    return refusal.sender


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="friend invitation", sep=".")


def _entry(row_id: int, other: User, since: datetime, blocked: Set[str]) -> Entry:
    name = shown_name(other.username, other.name_hidden, blocked)
    return Entry(row_id, other.pk, name, since, has_page(other, blocked))


def _links(user: User) -> QuerySet[Friendship]:
    return Friendship.objects.filter(
        Q(sender=user) | Q(receiver=user), sender__is_active=True, receiver__is_active=True
    )


def _sent(user: User) -> QuerySet[Friendship]:
    return _links(user).filter(sender=user, accepted_at=None)


def _received(user: User) -> QuerySet[Friendship]:
    return _links(user).filter(receiver=user, accepted_at=None)


def _named(name: str) -> User:
    if not name:
        raise Refused(400, _("Type your friend’s username."))
    if not is_well_formed(name):
        fault = _("A username is %(least)s to %(most)s letters, digits or underscores.")
        raise Refused(400, fault % {"least": SHORTEST, "most": LONGEST})
    if other := account_named(name):
        return other
    raise _refusal(_("Nobody is called %(name)s. Check the spelling with your friend."), name)


def _refusal(sentence: str, name: str = "", most: int = 0) -> Refused:
    return Refused(400, sentence % {"name": name, "most": most})


def _lock(*user_ids: int) -> None:
    """Locks these accounts, so that changes queue. One fixed order avoids a deadlock."""
    list(User.objects.filter(pk__in=user_ids).order_by("pk").select_for_update(no_key=True))


def _locked_link(links: QuerySet[Friendship], link_id: int) -> Friendship:
    """Locks both players of a friendship, and returns its row as it then is."""
    links = links.filter(pk=link_id)
    if seen := links.first():
        _lock(seen.sender_id, seen.receiver_id)
        if link := links.select_related("sender", "receiver").first():
            return link
    raise Refused(404, _("That request or friendship has changed since, or isn’t yours."))


def _remove(user: User, links: QuerySet[Friendship], link_id: int) -> User:
    link = _locked_link(links, link_id)
    link.delete()
    return link.other_than(user)


def _befriend(user: User, link: Friendship) -> Friendship:
    _check_room(user, link.other_than(user))
    link.accepted_at = timezone.now()
    link.save(update_fields=["accepted_at"])
    return link


def _check_room(user: User, other: User) -> None:
    if len(friend_ids(user)) >= MOST_FRIENDS:
        raise _refusal(_("You have %(most)s friends, which is the limit."), most=MOST_FRIENDS)
    if len(friend_ids(other)) >= MOST_FRIENDS:
        raise _refusal(
            _("That player has %(most)s friends, which is the limit."), most=MOST_FRIENDS
        )
