"""A group's invitation: its code, its link, and finding the group that a typed code names."""

import re
import secrets
import unicodedata
from typing import Any, TypeVar

from django.conf import settings
from django.db.models import Model, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Group
from accounts.models.groups import CODE_LENGTH
from accounts.rate_limits import Limit
from wordgames.web.dictionary import dictionary_now
from wordgames.web.errors import Refused

Row = TypeVar("Row", bound=Model)
SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # Nobody need ask whether it was 0 or O, 1 or I.
# There are a million million codes.
WRONG_CODES = Limit("wrong invitations", 100, 3600, gettext_noop("That is a lot of wrong codes."))


def new_code() -> str:
    return unused_code(Group.objects.all(), CODE_LENGTH)


def unused_code(rows: QuerySet[Any], length: int) -> str:
    """Draws a `code` that none of these rows has, and that spells nothing rude."""
    unwanted = dictionary_now().unwanted
    while True:
        code = "".join(secrets.choice(SIGNS) for _place in range(length))
        is_rude = any(word in code.lower() for word in unwanted)
        if not is_rude and not rows.filter(code=code).exists():
            return code


def tidied(typed: str) -> str:
    """Reads a code in any case, and with spaces or hyphens."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def link_to(group: Group) -> str:
    return settings.SITE_URL + reverse("join", args=[group.code])


def with_code(rows: QuerySet[Row], code: str, address: str) -> Row | None:
    """Finds the row that has this `code`, within the limit on wrong ones.

    Every try is counted and a right one is given back, so a guesser who has run out learns nothing.
    """
    WRONG_CODES.spend(address)
    if found := rows.filter(code=code).first():
        WRONG_CODES.refund(address)
    return found


def group_for(typed: str, address: str) -> Group:
    """Finds a typed code's group."""
    code = tidied(typed)
    if len(code) != CODE_LENGTH:
        fault = _("No code here is %(count)s characters long. Is one missing, or one too many?")
        raise Refused(404, fault % {"count": len(code)})
    if not (group := with_code(Group.objects.all(), code, address)):
        raise lapsed()
    return group


def lapsed() -> Refused:
    return Refused(
        404,
        _("That invitation is wrong, or has been replaced. Check the code, or ask for a new one."),
    )


def closed() -> Refused:
    return Refused(403, _("That invitation is closed. Ask the group’s owner to open it again."))
