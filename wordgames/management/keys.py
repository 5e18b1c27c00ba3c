"""Makes every instance of a site sign with one key, and tells when their secrets differ."""

import os
import tempfile
from collections.abc import Callable
from hashlib import sha256

from django.conf import settings

from wordgames.environment import KEY_FILE
from wordgames.models import SiteKey

CHANGED = (
    "SECRET_KEY is not the one that this site last started with. Logins and shared links from "
    "before don't work with it, and all instances need the same."
)
OTHER_SALT = (
    "PUZZLE_SALT is not the one that this site last had, so its coming puzzles are made afresh. "
    "All instances need the same."
)


def agree_on_key(say: Callable[[str], object]) -> None:
    """Without SECRET_KEY, the first instance's generated key becomes everyone's."""
    row = SiteKey.objects.first() or SiteKey(pk=1)
    before = (row.generated, row.last_used)
    if not os.environ.get("SECRET_KEY"):
        row.generated = row.generated or settings.SECRET_KEY
        if row.generated != settings.SECRET_KEY:
            _adopt(row.generated)
    digest = sha256(settings.SECRET_KEY.encode()).hexdigest()
    if row.last_used not in ("", digest):
        say(CHANGED)
    row.last_used = digest
    if (row.generated, row.last_used) != before:
        row.save()


def note_salt(say: Callable[[str], object]) -> None:
    """Call it before storing puzzles."""
    row, digest = SiteKey.objects.get(), sha256(settings.PUZZLE_SALT.encode()).hexdigest()
    if row.last_salt != digest:
        if row.last_salt:
            say(OTHER_SALT)
        SiteKey.objects.update(last_salt=digest)


def _adopt(key: str) -> None:
    """Workers read the key from the home folder, since settings can't ask the database."""
    with tempfile.NamedTemporaryFile("w", dir=settings.WORDGAMES_HOME, delete=False) as draft:
        draft.write(key)
    os.replace(draft.name, settings.WORDGAMES_HOME / KEY_FILE)  # noqa: PTH105
    settings.SECRET_KEY = key
