"""What an owner does to a locked group and its members. Doing one twice changes nothing more."""

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.groups import invitations, membership
from accounts.models import Group, Member
from wordgames.web.errors import Refused


def replace_invitation(group: Group, old_code: str) -> None:
    Group.objects.filter(pk=group.pk, code=old_code).update(code=invitations.new_code())


def admit(owner: Member, member: Member) -> None:
    Member.objects.filter(pk=member.pk, waiting=True).update(
        waiting=False, joined_at=timezone.now()
    )


def decline(owner: Member, member: Member) -> None:
    """Turns away one who waits. The page may be old, and another owner may have let them in."""
    if not member.waiting:
        raise Refused(400, _("They are in."))
    membership.remove(member)


def remove(owner: Member, member: Member) -> None:
    """Removes a member and replaces the invitation, since a guest could come back as a new one."""
    _check_is_another(owner, member)
    if not member.waiting:
        replace_invitation(member.group, member.group.code)
    membership.remove(member)


def share(owner: Member, member: Member) -> None:
    _check_is_another(owner, member)
    if member.waiting:
        raise Refused(400, _("Let them in first."))
    Member.objects.filter(pk=member.pk).update(is_owner=True)


def hand_over(owner: Member, member: Member) -> None:
    share(owner, member)
    Member.objects.filter(pk=owner.pk).update(is_owner=False)


def _check_is_another(owner: Member, member: Member) -> None:
    if member == owner:
        raise Refused(400, _("That is you. Choose another member."))
