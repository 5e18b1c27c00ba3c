"""Making, finding and accepting an admin's invitations to the site."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import results
from accounts.groups import invitations
from accounts.groups.membership import SAME_TAP
from accounts.models import Admission, Player, SiteInvitation
from accounts.models.invitations import CODE_LENGTH
from wordgames.web.errors import Refused


def make(note: str, places: int, lifetime: timedelta) -> SiteInvitation:
    now, held = timezone.now(), SiteInvitation.objects.all()
    just_made = held.filter(note=note, places=places, used=0, created_at__gt=now - SAME_TAP)
    if repeat := just_made.filter(expires_at__range=(now + lifetime - SAME_TAP, now + lifetime)):
        return repeat[0]
    code = invitations.unused_code(held, CODE_LENGTH)
    return held.create(code=code, note=note, places=places, expires_at=now + lifetime)


def link_to(invitation: SiteInvitation) -> str:
    return settings.SITE_URL + reverse("site-invitation", args=[invitation.code])


def find(typed: str, address: str) -> SiteInvitation:
    """Finds a code's invitation, open or not. Wrong codes count with those for groups."""
    code = invitations.tidied(typed)
    if not (found := invitations.with_code(SiteInvitation.objects.all(), code, address)):
        raise invitations.lapsed()
    return found


def check_open(invitation: SiteInvitation) -> None:
    if invitation.used >= invitation.places:
        raise Refused(410, _("That invitation has been used up. Ask for a new one."))
    if not invitation.is_open:
        raise Refused(410, _("That invitation has ended. Ask for a new one."))


@transaction.atomic
def accept(guest: Player, invited_by: SiteInvitation) -> None:
    """Admits the guest. A second press takes no second place."""
    results.lock_player(guest)
    if Admission.objects.filter(player=guest).exists():
        return
    invitation = SiteInvitation.objects.select_for_update().filter(pk=invited_by.pk).first()
    if not invitation:
        raise invitations.lapsed()
    check_open(invitation)
    invitation.used += 1
    invitation.save(update_fields=["used"])
    Admission.objects.create(player=guest, invitation=invitation)
