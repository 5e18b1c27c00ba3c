"""A group's own page, and the reactions on it."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST, require_safe

from accounts.groups import invitations, names, reactions, seasons
from accounts.groups.share_text import share_text
from accounts.groups.table import Table
from accounts.models import Group, Member
from accounts.rate_limits import Limit
from accounts.views.groups.access import member_required
from wordgames.core.days import days_from
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused
from wordgames.web.qr_codes import qr_code
from wordgames.web.requests import address_of, wants_fragment

REACT = Limit("reactions", 30_000, 24 * 3600, gettext_noop("That is a lot of reactions."))


@require_safe
@member_required
def page(request: HttpRequest, member: Member) -> HttpResponse:
    group = member.group
    seasons.freeze(group)
    context = _table(request, member)
    table = context["table"]
    context |= {
        "share": share_text(table, context["name"]),
        "days": days_from(table.week, 7),
        "waiting": member.is_owner and group.members.filter(waiting=True).count(),
    }
    if group.admits != Group.Admits.NOBODY:
        link = invitations.link_to(group)
        message = _("Join %(name)s, and play today’s word games with us: %(link)s")
        text = message % {"name": names.isolated(context["name"]), "link": link}
        context["invitation"] = {"link": link, "qr": qr_code(link), "text": text}
    return render(request, "accounts/groups/page.html", context)


@require_POST
@member_required
def react(request: HttpRequest, member: Member) -> HttpResponse:
    if not (sent := re.fullmatch("([0-9]{1,18}):(.*)", request.POST.get("reaction", ""))):
        raise Refused(400, _("Choose a result, and then a reaction."))
    REACT.spend(address_of(request))
    reactions.react(member, int(sent[1]), sent[2], today())
    if wants_fragment(request):
        context = _table(request, member) | {"reacted_to": int(sent[1])}
        return render(request, "accounts/groups/_table.html", context)
    whole = {"all": 1} if "all" in request.GET else {}
    return redirect(reverse("group", args=[member.group_id], query=whole, fragment="today"))


def _table(request: HttpRequest, member: Member) -> dict[str, Any]:
    dictionary = dictionary_now()
    return {
        "member": member,
        "group": member.group,
        "name": names.shown(member.group.name, dictionary.blocked),
        "table": Table(member, today(), dictionary, whole="all" in request.GET),
        "emoji": {sign: str(label) for sign, label in reactions.EMOJI.items()},
    }
