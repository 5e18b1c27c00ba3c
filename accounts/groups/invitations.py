"""A group's invitation: its code, its link, and finding the group that a typed code names."""

import re
import secrets
import unicodedata

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Group
from accounts.models.groups import CODE_LENGTH
from accounts.rate_limits import Limit
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused

SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # Nobody need ask whether it was 0 or O, 1 or I.
# There are a million million codes.
WRONG_CODES = Limit("wrong invitations", 100, 3600, gettext_noop("That is a lot of wrong codes."))


def new_code() -> str:
    """Draws a code that no group has, and that spells nothing rude."""
    unwanted = dictionary_now().unwanted
    while True:
        code = "".join(secrets.choice(SIGNS) for _place in range(CODE_LENGTH))
        is_rude = any(word in code.lower() for word in unwanted)
        if not is_rude and not Group.objects.filter(code=code).exists():
            return code


def link_to(group: Group) -> str:
    return settings.SITE_URL + reverse("join", args=[group.code])


def group_for(typed: str, address: str) -> Group:
    """Finds a code's group, in any case and with spaces or hyphens.

    Every try is counted and a right one is given back, so a guesser who has run out learns nothing.
    """
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if len(code) != CODE_LENGTH:
        fault = _("A code has %(length)s letters and digits, and this has %(count)s.")
        raise Refused(404, fault % {"length": CODE_LENGTH, "count": len(code)})
    WRONG_CODES.spend(address)
    if not (group := Group.objects.filter(code=code).first()):
        raise lapsed()
    WRONG_CODES.refund(address)
    return group


def lapsed() -> Refused:
    return Refused(
        404,
        _("That invitation is wrong, or has been replaced. Check the code, or ask for a new one."),
    )


def closed() -> Refused:
    return Refused(403, _("That invitation is closed. Ask the group’s owner to open it again."))
