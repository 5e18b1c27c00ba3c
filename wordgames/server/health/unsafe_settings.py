"""What is unsafe in the settings. `serve` prints these as it starts, and the health page too."""

import os
from collections.abc import Iterator
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks.security.base import check_secret_key

from accounts.login.mail import goes_to_the_log
from wordgames.models import SiteKey

_LOCAL_ENDINGS = (".home", ".home.arpa", ".internal", ".lan", ".local", ".localhost", ".test")
NEW_SECRET = "python3 -c 'import secrets; print(secrets.token_hex())'"


class Problem(NamedTuple):
    what: str
    remedy: str
    command: str = ""  # one that the remedy ends with
    urgent: bool = False  # Something is failing now.


def problems() -> Iterator[Problem]:
    """Finds settings that a site on the internet should have, though it works without."""
    if settings.TRUSTED_PROXIES and not os.environ.get("SITE_URL"):
        yield Problem(
            "SITE_URL is not set, so links name this machine and the public name may get a 400.",
            "Set it to the address that players open, such as https://games.example.org.",
        )
    if os.environ.get("SECRET_KEY") and check_secret_key(None):
        yield Problem(
            "SECRET_KEY is easy to guess, so others could forge the links that the site signs.",
            "Changing it logs everyone out and ends shared links. Remove it, so that the site "
            "makes its own, or set it to 50 or more random characters, as from:",
            NEW_SECRET,
        )
    if settings.SITE_URL.startswith("https:"):
        yield from _behind_a_proxy()
    elif _is_public(urlsplit(settings.SITE_URL).hostname or ""):
        yield Problem(
            "The site's address is public but plain http, so logins can be read on their way.",
            "Put a TLS proxy such as Caddy in front. Then set SITE_URL to its https address, "
            "and TRUSTED_PROXIES to 1.",
        )


def forgotten() -> Iterator[Problem]:
    """Finds what the site was started with before, and is unsafe without. It makes a query."""
    if not settings.SITE_PRIVATE and SiteKey.objects.filter(was_private=True).exists():
        yield Problem(
            "This site was private, but SITE_PRIVATE is not set, so it is now OPEN TO EVERYONE.",
            "Start it with SITE_PRIVATE=1 to close it again, or with SITE_PRIVATE=0 to say that "
            "you mean it.",
            urgent=True,
        )


def needs_mail() -> bool:
    """On a private site admins hand out invitations and login links, so no mail is usual."""
    return not settings.SITE_PRIVATE


def _behind_a_proxy() -> Iterator[Problem]:
    if not settings.PUZZLE_SALT:
        yield Problem(
            "PUZZLE_SALT is not set, so anyone can work out the coming puzzles from the source.",
            "Set it to a secret, as from:",
            NEW_SECRET,
        )
    if goes_to_the_log() and needs_mail():
        yield Problem(
            "EMAIL_URL is not set, so login links go to this log and players can't log in.",
            "Set it to your mail server, as in smtp://user:password@host:587. Until then the "
            "links are in the server's log, and an admin can make one for a player.",
        )
    if not settings.TRUSTED_PROXIES:
        yield Problem(
            "TRUSTED_PROXIES is 0, so all who come through the proxy share one visitor's limits.",
            "Set it to the number of proxies in front of the site, which is usually 1.",
        )


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_LOCAL_ENDINGS)
