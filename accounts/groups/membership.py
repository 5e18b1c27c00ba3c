"""Making, joining and leaving groups, and what becomes of a player's places at login or deletion.

Every change locks its group, after the player if it needs both, so changes to one group queue.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import results
from accounts.groups import invitations, names, seasons
from accounts.models import Group, Member, Player, Reaction, Winner
from wordgames.core.days import week_of
from wordgames.web.days import today
from wordgames.web.errors import Refused

MOST_MEMBERS, MOST_GROUPS = 200, 20
SAME_TAP = timedelta(seconds=10)


def memberships_of(player: Player | None) -> QuerySet[Member]:
    """Returns the player's places with their groups, the oldest first, and those that wait too."""
    found = Member.objects.filter(player=player) if player else Member.objects.none()
    return found.select_related("group").order_by("pk")


def no_such_group() -> Refused:
    return Refused(
        404, _("There is no such group, or you aren’t in it on this device. Do you need to log in?")
    )


def locked(group_id: int) -> Group | None:
    """Locks a group for the transaction, with its finished seasons frozen."""
    if group := Group.objects.select_for_update().filter(pk=group_id).first():
        seasons.freeze(group)
    return group


@transaction.atomic
def make(player: Player, name: str, nickname: str) -> Group:
    results.lock_player(player)
    just_made = memberships_of(player).filter(group__created_at__gt=timezone.now() - SAME_TAP)
    if repeat := just_made.filter(group__name=name, is_owner=True).first():
        return repeat.group
    _check_room_for(player)
    group = Group.objects.create(name=name, code=invitations.new_code(), open_week=week_of(today()))
    key = names.key_of(nickname)
    group.members.create(player=player, nickname=nickname, nickname_key=key, is_owner=True)
    return group


@transaction.atomic
def join(player: Player, invited_to: Group, nickname: str) -> Member:
    """Adds the player, or returns the place that they have."""
    results.lock_player(player)
    group = locked(invited_to.pk)
    if not group or group.code != invited_to.code:
        raise invitations.lapsed()
    if member := group.members.filter(player=player).first():
        return member
    if group.admits == Group.Admits.NOBODY:
        raise invitations.closed()
    if group.members.count() >= MOST_MEMBERS:
        fault = _("This group is full, with %(most)s members. Ask its owner to make room.")
        raise Refused(400, fault % {"most": MOST_MEMBERS})
    _check_room_for(player)
    return group.members.create(
        player=player,
        nickname=nickname,
        nickname_key=_free_key(group, nickname, player.pk),
        waiting=group.admits == Group.Admits.APPROVED,
    )


def rename(member: Member, nickname: str) -> None:
    """Renames a member of a locked group, among its past winners too."""
    member.nickname_key = _free_key(member.group, nickname, member.player_id)
    member.nickname = nickname
    member.save(update_fields=["nickname", "nickname_key"])
    member.group.winners.filter(player=member.player_id).update(nickname=nickname)


def remove(member: Member) -> None:
    """Takes a member out of a locked group, and sees that it still has an owner, or goes too."""
    group = member.group
    member.delete()
    staying = group.members.filter(waiting=False).order_by("-is_owner", "joined_at", "pk")
    if heir := staying.first():
        staying.filter(pk=heir.pk).update(is_owner=True)
    else:
        group.delete()


@transaction.atomic
def forget(player: Player) -> None:
    """Takes a player who is about to be deleted out of every group, and off its honours."""
    results.lock_player(player)
    for member in _locked_places(player):
        remove(member)
    Winner.objects.filter(player=player).update(nickname="")


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Gives a guest's places to another player. Where both have one, the two become one."""
    for member in _locked_places(guest, into):
        if member.player_id != guest.pk:
            continue
        if own := member.group.members.filter(player=into).first():
            _fold(member, own)
        else:
            Member.objects.filter(pk=member.pk).update(player=into)
    Winner.objects.filter(player=guest).update(player=into)


def _fold(member: Member, own: Member) -> None:
    admitted = [one.joined_at for one in (member, own) if not one.waiting]
    own.joined_at, own.waiting = min(admitted, default=own.joined_at), not admitted
    own.is_owner |= member.is_owner
    own.save(update_fields=["joined_at", "waiting", "is_owner"])
    given = Reaction.objects.filter(member=own).values("result")
    Reaction.objects.filter(member=member).exclude(result__in=given).update(member=own)
    member.delete()


def _locked_places(*players: Player) -> list[Member]:
    places = Member.objects.filter(player__in=players)
    for group_id in sorted(set(places.values_list("group", flat=True))):  # One order, no deadlock.
        locked(group_id)
    return list(places.select_related("group"))


def _free_key(group: Group, nickname: str, player_id: int) -> str:
    key = names.key_of(nickname)
    if group.members.filter(nickname_key=key).exclude(player=player_id).exists():
        fault = _(
            "Someone in this group is called %(name)s already. Choose another nickname. "
            "If it is you, log in, or choose “Play on another device” where you joined."
        )
        raise Refused(400, fault % {"name": names.isolated(nickname)})
    return key


def _check_room_for(player: Player) -> None:
    if memberships_of(player).count() >= MOST_GROUPS:
        fault = _("You are in %(most)s groups, which is the limit. Leave one first.")
        raise Refused(400, fault % {"most": MOST_GROUPS})
