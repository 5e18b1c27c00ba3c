"""One-use links that carry a guest to another device, by giving it the same cookie."""

from datetime import timedelta
from hashlib import sha256, shake_256

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import results
from accounts.groups.membership import SAME_TAP
from accounts.models import DeviceLink, Player
from wordgames.web.errors import Refused

LIFETIME = timedelta(minutes=15)


@transaction.atomic
def make(guest: Player, cookie: str) -> str:
    """Returns the secret of the guest's link: the one that is still good, or else a new one.

    It follows from the cookie and the expiry, so a reload shows the same link with none stored.
    """
    results.lock_player(guest)
    now = timezone.now()
    good = DeviceLink.objects.filter(player=guest, spent_by="", expires_at__gt=now + LIFETIME / 3)
    expires_at = good.values_list("expires_at", flat=True).first() or now + LIFETIME
    secret = salted_hmac("device link", f"{cookie} {expires_at}", algorithm="sha256").hexdigest()[
        :32
    ]
    fields = {
        "secret_hash": _hash(secret),
        "sealed_cookie": _padded(cookie.encode(), secret).hex(),
        "expires_at": expires_at,
        "spent_by": "",
    }
    DeviceLink.objects.update_or_create(player=guest, defaults=fields)
    return secret


def find(secret: str, browser: str) -> DeviceLink:
    """Finds a link that this browser may use. The one that spent it may, for a double tap."""
    links = DeviceLink.objects.filter(secret_hash=_hash(secret), expires_at__gt=timezone.now())
    link = links.select_related("player").first()
    if not link or (link.spent_by and browser not in (link.spent_by, link.player.browser)):
        raise _spent()
    return link


def spend(secret: str, browser: str) -> tuple[Player, str]:
    """Returns the guest and their cookie."""
    link = find(secret, browser)
    if browser != link.player.browser:
        free = DeviceLink.objects.filter(pk=link.pk, spent_by__in=("", browser))
        if not free.update(spent_by=browser, expires_at=timezone.now() + SAME_TAP):
            raise _spent()
    return link.player, _padded(bytes.fromhex(link.sealed_cookie), secret).decode()


def _spent() -> Refused:
    return Refused(404, _("That link is used, or too old. Make a new one on your other device."))


def _hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _padded(text: bytes, secret: str) -> bytes:
    """Seals or unseals with a one-time pad, so that the database never holds a cookie."""
    pad = shake_256(secret.encode()).digest(len(text))
    return bytes(one ^ other for one, other in zip(text, pad, strict=True))
