"""Links to finished results. A link holds their ids and a signature, so nothing is stored."""

from base64 import b32encode
from collections.abc import Iterable

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import base36_to_int, int_to_base36

from accounts.models import Result

SIGNATURE_BYTES = 10  # Django's own signer would make a link three times as long.


def link_to(results: Iterable[Result], otherwise: str) -> str:
    """Returns the URL of these results' page, or of the path `otherwise` if all are hidden."""
    ids = "-".join(int_to_base36(result.pk) for result in results if not result.hidden)
    path = reverse("shared", args=[f"{ids}-{_signature(ids)}"]) if ids else otherwise
    return f"{settings.SITE_URL}{path}"


def ids_in(token: str) -> list[int]:
    """Returns the result ids in a link: none, unless this site signed it."""
    ids, _, signature = token.lower().rpartition("-")
    if not constant_time_compare(signature, _signature(ids)):
        return []
    return [base36_to_int(part) for part in ids.split("-")]


def _signature(ids: str) -> str:
    digest = salted_hmac("shared results", ids, algorithm="sha256").digest()
    return b32encode(digest[:SIGNATURE_BYTES]).decode().lower()
