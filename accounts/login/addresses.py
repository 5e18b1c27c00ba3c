"""Checks and normalises email addresses as people type them."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

LONGEST = 254
# Python's IDNA 2003 changes or drops these, so straße.de would be another owner's strasse.de.
_DEVIATIONS = frozenset("ßς\u200c\u200d\u1806")


class BadAddress(ValueError):
    """An email address that can't be used. The message is for the player."""


def normalise(typed: str) -> str:
    """Returns an address's one spelling, so that it is one account. Raises BadAddress."""
    address = typed.strip().lower()
    local, _, domain = address.rpartition("@")
    faults = (
        (not address, "Type your email address."),
        (len(address) > LONGEST, f"An address may have at most {LONGEST} characters."),
        ("@" not in address, "An address needs an @, as in pat@example.org."),
        # Mail servers disagree on where "a@one.test"@two.test should go.
        ("@" in local, "An address can have only one @."),
        ('"' in address, "An address with quotation marks can’t be used here."),
        (any(map(str.isspace, address)), "An address can’t have spaces in it."),
        (not local, "The part before the @ is missing."),
        (not local.isascii(), "The part before the @ can’t have accents or other alphabets."),
        # Mail libraries would decode =?…?= into another address, and relays may follow % and !.
        (
            any(mark in local for mark in ("=?", "%", "!")),
            "An address can’t have =?, % or ! in it.",
        ),
        (not _is_valid(f"{local}@example.org"), "The part before the @ isn’t valid."),
        (
            not _DEVIATIONS.isdisjoint(domain),
            "Mail to a domain with ß, ς or an invisible joiner could go astray. "
            "Type the domain in its form that starts with xn--, or use another address.",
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
        raise BadAddress("The part after the @ should be a domain, such as example.org.")
    return address


def _is_valid(address: str) -> bool:
    try:
        validate_email(address)
    except ValidationError:
        return False
    return True
