"""The entries of classes and of the site's invitations in the registry of features."""

from typing import Any

from django.urls import reverse

from accounts import features, site_invitations
from accounts.classes import cards, roster
from accounts.models import Admission, Player, User
from accounts.models.invitations import CODE_LENGTH


class Classes(features.Feature):
    code_length = cards.CODE_LENGTH
    admits = True

    def address_for(self, code: str, visitor: str) -> str:
        return reverse("pupil", query={"code": code})

    def export(self, user: User) -> dict[str, Any]:
        return {
            "classes": [
                {
                    "name": one.name,
                    "shows_scores": one.shows_scores,
                    "created_at": one.created_at,
                    "pupils": [pupil.name for pupil in roster.pupils_of(one)],
                }
                for one in user.classes.order_by("pk")
            ]
        }


class SiteInvitations(features.Feature):
    code_length = CODE_LENGTH
    admits = True

    def address_for(self, code: str, visitor: str) -> str:
        return reverse("site-invitation", args=[site_invitations.find(code, visitor).code])

    def export(self, user: User) -> dict[str, Any]:
        admission = Admission.objects.filter(player__user=user).first()
        return {"invitation_accepted_at": admission and admission.admitted_at}

    def merge(self, guest: Player, into: Player) -> None:
        """The browser keeps none, so that logging out on a shared one shuts the door."""
        if Admission.objects.filter(player=into).exists():
            Admission.objects.filter(player=guest).delete()
        Admission.objects.filter(player=guest).update(player=into)


features.register(Classes())
features.register(SiteInvitations())
