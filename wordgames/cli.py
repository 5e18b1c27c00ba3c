"""The entry point of `wordgames` and `manage.py`."""

import os
import sys
from importlib import import_module
from pathlib import Path

from wordgames.installation import IN_A_CHECKOUT, version

# Not read from the commands: help must need no settings, and make no home folder.
COMMANDS = {
    "Run the site": {
        "serve": "Set up what is missing, and serve the site",
        "admin_link": "Make an account an admin, and print a login link",
        "backup": "Write all of the site's data to a file, while it runs",
        "restore": "Load a backup into a database that is not in use",
        "prune": "Delete old login links, sessions and rate counters now",
    },
    "Keep the dictionary": {
        "import_words": "Load a word list",
        "import_wiktionary": "Load definitions and origins from a Wiktionary dump",
        "precompute": "Publish the lists, and store the coming days' puzzles",
    },
    "Words and puzzles": {
        "define": "Show words' meanings and origins",
        "score": "Score words as RWGdle does",
        "wordfren": "Show daily WordFren boards, or replay a round",
        "wordsearch": "Make word searches, as text or PDF",
        "solve": "Solve a word search",
    },
}


def main() -> None:
    if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
        print(_overview(Path(sys.argv[0]).name))
    elif sys.argv[1:] in (["version"], ["--version"]):
        print(f"Wordgames {version()}")
    else:
        _run_command()


def _overview(program: str) -> str:
    lines = [f"Wordgames {version()}: a site of three daily word games.", ""]
    lines += [f"Usage: {program} COMMAND [OPTIONS]", ""]
    for heading, commands in COMMANDS.items():
        lines += [f"{heading}:", *(f"  {name:19}{does}" for name, does in commands.items()), ""]
    lines += [
        f"Start with `{program} serve`. Its data is kept in the folder WORDGAMES_HOME,",
        "by default your user's data folder. On a public site, set SITE_URL.",
        f"`{program} COMMAND --help` gives a command's options.",
        f"`{program} help --commands` lists Django's commands too.",
    ]
    return "\n".join(lines)


def _run_command() -> None:
    try:
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line
    except ImportError:
        if not IN_A_CHECKOUT:
            sys.exit("Django is missing. Install Wordgames again, with its dependencies.")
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
        if sys.argv[1] == "sendtestemail" and isinstance(error, OSError):
            sys.exit(f"The mail was not sent. Check EMAIL_URL and EMAIL_FROM: {error}")
        if cause := outage_behind(error):
            sys.exit(f"The database or the disk can't be used: {cause}")
        raise
