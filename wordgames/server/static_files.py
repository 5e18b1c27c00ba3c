"""Collects the static files, unless that has been done for these very files."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage
from django.core.management import call_command

from wordgames.web.apps import UsedFilesConfig


def collect() -> bool:
    """Runs collectstatic if it is needed, and says whether. Call it under the set-up lock."""
    stamp, digest = Path(settings.STATIC_ROOT, ".collected"), _digest()
    intact = stamp.exists() and _all_there()
    if intact and stamp.read_text() == digest:
        return False
    stamp.unlink(missing_ok=True)
    # A run that was cut short may have left half a file, which Django would keep. Otherwise the
    # last version's files stay, for the pages that are still open.
    call_command("collectstatic", interactive=False, verbosity=0, clear=not intact)
    stamp.write_text(digest)
    return True


def _digest() -> str:
    digest = sha256()
    for finder in get_finders():
        used = finder.list(UsedFilesConfig.ignore_patterns)
        for name, source in sorted(used, key=lambda found: found[0]):
            digest.update(name.encode() + sha256(Path(source.path(name)).read_bytes()).digest())
    return digest.hexdigest()


def _all_there() -> bool:
    names = ManifestStaticFilesStorage().hashed_files.values()
    return bool(names) and all(Path(settings.STATIC_ROOT, name).exists() for name in names)
