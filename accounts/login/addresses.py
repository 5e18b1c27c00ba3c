"""Checks and normalises email addresses as people type them."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

LONGEST = 254
# Python's IDNA 2003 changes or drops these, so straße.de would be another owner's strasse.de.
_DEVIATIONS = frozenset("ßς\u200c\u200d\u1806")


class BadAddress(ValueError):
    """An email address that can't be used. The message is for the player."""


def normalise(typed: str) -> str:
    """Returns an address's one spelling, so that it is one account. Raises BadAddress."""
    address = typed.strip().lower()
    local, _at, domain = address.rpartition("@")
    faults = (
        (not address, _("Type your email address.")),
        (
            len(address) > LONGEST,
            _("An address may have at most %(most)s characters.") % {"most": LONGEST},
        ),
        ("@" not in address, _("An address needs an @, as in pat@example.org.")),
        # Mail servers disagree on where "a@one.test"@two.test should go.
        ("@" in local, _("An address can have only one @.")),
        ('"' in address, _("An address with quotation marks can’t be used here.")),
        (any(map(str.isspace, address)), _("An address can’t have spaces in it.")),
        (not local, _("The part before the @ is missing.")),
        (not local.isascii(), _("The part before the @ can’t have accents or other alphabets.")),
        # Mail libraries would decode =?…?= into another address, and relays may follow % and !.
        (
            any(mark in local for mark in ("=?", "%", "!")),
            _("An address can’t have %(signs)s or ! in it.") % {"signs": "=?, %"},
        ),
        (not _is_valid(f"{local}@example.org"), _("The part before the @ isn’t valid.")),
        (
            not _DEVIATIONS.isdisjoint(domain),
            _(
                "Mail to a domain with ß, ς or an invisible joiner could go astray. "
                "Type the domain in its form that starts with xn--, or use another address."
            ),
        ),
    )
    for found, message in faults:
        if found:
            raise BadAddress(message)
    try:
        address = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        address = ""
    if "[" in domain or len(address) > LONGEST or not _is_valid(address):
        raise BadAddress(_("The part after the @ should be a domain, such as example.org."))
    return address


def _is_valid(address: str) -> bool:
    try:
        validate_email(address)
    except ValidationError:
        return False
    return True
