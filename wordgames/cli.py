"""The entry point of `wordgames` and `manage.py`."""

import os
import sys
from importlib import import_module


def main() -> None:
    try:
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit("Django is missing. Run `python3 scripts/run.py` once, then use .venv/bin/python.")

    settings = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgames.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(settings)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    from wordgames.web.outages import outage_behind

    try:
        execute_from_command_line(sys.argv)
    except Exception as error:
        if cause := outage_behind(error):
            sys.exit(f"The database or the disk can't be used: {cause}")
        raise
