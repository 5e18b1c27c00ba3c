"""Updates the Spanish catalogue from the source, and compiles it. Needs GNU gettext.

Usage: .venv/bin/python scripts/translations.py
"""

import ast
import os
import subprocess
import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import makemessages

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "wordgames/locale/es/LC_MESSAGES/django.po"
SOURCES = ("accounts", "puzzles", "rolls", "templates", "wordgames")


def sources(suffix: str) -> list[Path]:
    return sorted(path for folder in SOURCES for path in (ROOT / folder).rglob(f"*{suffix}"))


def phrase_classes() -> set[str]:
    """The names of `Phrase` and of all that descends from it."""
    bases = [
        (node.name, ast.unparse(base).rpartition(".")[2])
        for path in sources(".py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        for base in node.bases
    ]
    names = {"Phrase"}
    while more := {name for name, base in bases if base in names} - names:
        names |= more
    return names


def extract() -> None:
    command = makemessages.Command()
    keywords = [f"--keyword={name}" for name in sorted(phrase_classes())]
    command.xgettext_options = [*command.xgettext_options, *keywords]
    # A guess from a similar sentence is more often wrong than useful.
    command.msgmerge_options = [*command.msgmerge_options, "--no-fuzzy-matching"]
    call_command(
        command,
        locale=["es"],
        extensions=["html", "py"],
        ignore_patterns=[path.name for path in ROOT.iterdir() if path.name not in SOURCES],
        no_location=True,
        no_obsolete=True,
        no_wrap=True,
    )
    # Without the date, a run that finds nothing new changes nothing.
    lines = CATALOGUE.read_bytes().splitlines(keepends=True)
    CATALOGUE.write_bytes(b"".join(line for line in lines if b'"POT-Creation-Date:' not in line))


def main() -> int:
    os.chdir(ROOT)
    settings.configure(LOCALE_PATHS=[CATALOGUE.parents[2]])
    django.setup()
    extract()
    compiled = CATALOGUE.with_suffix(".mo")
    return subprocess.call(["msgfmt", "--check-format", "--statistics", "-o", compiled, CATALOGUE])


if __name__ == "__main__":
    sys.exit(main())
