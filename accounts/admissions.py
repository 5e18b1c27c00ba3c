"""Who belongs on a private site, besides those who are logged in."""

from django.conf import settings

from accounts.models import Admission, Member, Player, User
from wordgames import sql

_INVITED = f"""
    SELECT 1 FROM {Admission._meta.db_table} WHERE player_id = %(player)s
    UNION ALL
    SELECT 1 FROM {Member._meta.db_table} WHERE player_id = %(player)s AND NOT waiting
"""


def is_admitted(guest: Player | None) -> bool:
    """Whether this is a pupil, came by an admin's invitation, or is in a group just now."""
    return bool(guest and (guest.is_pupil or sql.named(_INVITED, {"player": guest.pk})))


def may_make_account(browser: str) -> bool:
    """On a private site, only a guest who is already in can."""
    if not settings.SITE_PRIVATE:
        return True
    return is_admitted(Player.objects.filter(browser=browser, is_pupil=False).first())


def may_log_in(email: str, browser: str) -> bool:
    """Whether a link for this address, asked for by this browser, may be sent and used."""
    return may_make_account(browser) or User.objects.filter(email=email).exists()
