"""Login links: making, opening and spending one, and logging in the tab that waits for it."""

import re
import secrets
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import admissions
from accounts.models import Device, LoginLink, User
from wordgames.web.errors import Refused

LIFETIME = timedelta(minutes=30)
TRIES = 3
# The reply that logs the waiting tab in may be lost, so it can ask again for this long.
COLLECTING = timedelta(minutes=1)
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


class DeadLink(Refused):
    """A login link that can't be used. The page offers a new one."""

    def __init__(self, status: int, message: str, link: LoginLink | None = None) -> None:
        super().__init__(status, message)
        self.email = link.email if link else ""
        self.next_path = link.next_path if link else reverse("home")


class WrongNumber(ValueError):
    """A number that isn't the one on the waiting tab. The message is for the player."""


@dataclass(frozen=True)
class Asker:
    browser: str = ""
    device: str = ""
    wait_secret: str = ""
    email: str = ""  # of the account that it is logged in to


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def is_secret(text: str) -> bool:
    return bool(_SECRET.fullmatch(text))


def make(email: str, next_path: str, asker: Asker) -> tuple[LoginLink, str]:
    """Stores a link and returns it with its URL, built from SITE_URL and never from a Host."""
    token, earlier = new_secret(), awaited(asker.wait_secret)
    link = LoginLink.objects.create(
        email=email,
        token_hash=_hash(token),
        wait_hash=asker.wait_secret and _hash(asker.wait_secret),
        # After Resend either email may be the one that arrives, so the number stays.
        number=earlier.number if earlier else 10 + secrets.randbelow(90),
        browser=asker.browser,
        device=asker.device,
        next_path=next_path,
        expires_at=timezone.now() + LIFETIME,
    )
    return link, f"{settings.SITE_URL}{reverse('verify')}?token={token}"


def open_link(token: str, *, lock: bool = False) -> LoginLink:
    links = LoginLink.objects.select_for_update() if lock else LoginLink.objects.all()
    if not is_secret(token):
        raise DeadLink(
            400, _("This link is incomplete or garbled. Copy the whole of it from the email.")
        )
    link = links.filter(token_hash=_hash(token)).first()
    if not link:
        raise DeadLink(
            400,
            _("This isn’t a link that we sent lately. It is very old, or part of it was changed."),
        )
    if link.spent_at:
        raise DeadLink(410, _("This link has already been used. Each one works once."), link)
    if link.expires_at <= timezone.now():
        raise DeadLink(410, _("This link has expired. Each one lasts 30 minutes."), link)
    return link


def spend(token: str, browser: str, number: str) -> tuple[User, LoginLink]:
    """Uses the link up. With the right number, the browser that asked may log in too."""
    with transaction.atomic():
        link = open_link(token, lock=True)
        own = link.browser == browser
        fault = _fault_in(number, link) if number and not own else ""
        if not fault:
            if not admissions.may_log_in(link.email, link.browser):
                raise Refused(403, _("This site is private. A new account needs an invitation."))
            user = User.objects.for_email(link.email)
            if not user.is_active:
                raise Refused(403, _("This account is suspended."))
            link.spent_at, link.lets_asker_in = timezone.now(), own or bool(number)
            if own:  # The asker is logged in by this very request.
                link.collected_at = link.spent_at
        link.save()
    if fault:  # Raised only now, so that the try stays counted.
        raise WrongNumber(fault)
    return user, link


def just_used_by(token: str, browser: str) -> tuple[Device, LoginLink] | None:
    """Finds the login that this browser has just got from the link.

    A second tap makes the browser drop the first reply, and with it the session's cookie.
    """
    lately = timezone.now() - COLLECTING
    link = LoginLink.objects.filter(token_hash=_hash(token), spent_at__gt=lately).first()
    if not link:
        return None
    devices = Device.objects.filter(user__email=link.email, user__is_active=True, browser=browser)
    device = devices.filter(logged_in_at__gte=link.spent_at).last()
    return (device, link) if device else None


def _fault_in(number: str, link: LoginLink) -> str:
    if not re.fullmatch("[0-9]{2}", number):
        return _("The number has two digits.")
    if link.wrong_numbers < TRIES:
        if int(number) == link.number:
            return ""
        link.wrong_numbers += 1
    if left := TRIES - link.wrong_numbers:
        return ngettext(
            "That isn’t the number. %(count)s try left.",
            "That isn’t the number. %(count)s tries left.",
            left,
        ) % {"count": left}
    return _("That was three wrong numbers. This link can now log in only this browser.")


def awaited(wait_secret: str) -> LoginLink | None:
    """Finds the link that a tab waits for: one that lets it in, or else the newest."""
    links = LoginLink.objects.filter(wait_hash=_hash(wait_secret))
    return links.order_by("lets_asker_in", "pk").last() if wait_secret else None


def take_up(email: str, asker: Asker) -> LoginLink | None:
    """Gives a browser back its wait, after a second tap made it drop the reply with the secret."""
    unused = LoginLink.objects.filter(spent_at=None, expires_at__gt=timezone.now())
    unused.filter(email=email, browser=asker.browser).update(wait_hash=_hash(asker.wait_secret))
    return awaited(asker.wait_secret)


def collect(link: LoginLink) -> User | None:
    """Returns the account that the waiting tab may now log in to, if there is one."""
    now = timezone.now()
    until = link.collected_at + COLLECTING if link.collected_at else link.expires_at + LIFETIME
    if not link.lets_asker_in or now >= until:
        return None
    LoginLink.objects.filter(pk=link.pk, collected_at=None).update(collected_at=now)
    return User.objects.filter(email=link.email, is_active=True).first()


def _hash(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
