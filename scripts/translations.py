"""Updates each app's Spanish catalogue from its source, and compiles it.

Needs GNU gettext.

Usage: .venv/bin/python scripts/translations.py
"""

import ast
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import makemessages

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "wordgames/locale/es/LC_MESSAGES/django.po"  # for all that no other app has
SOURCES = ("accounts", "puzzles", "rolls", "templates", "wordgames")


@cache
def sources(suffix: str) -> list[Path]:
    return sorted(path for folder in SOURCES for path in (ROOT / folder).rglob(f"*{suffix}"))


def catalogues() -> list[Path]:
    return sources(".po")


def catalogue_of(source: Path) -> Path:
    """The catalogue of the app that a file belongs to. Templates and scripts mirror their apps."""
    name = source.relative_to(ROOT).as_posix().removeprefix("templates/").removeprefix("static/")
    own = (path for path in catalogues() if (ROOT / name).is_relative_to(path.parents[3]))
    return next(own, CATALOGUE)


@cache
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


class MakeMessages(makemessages.Command):
    """Django's command, sending each file's text to its own app's catalogue."""

    def find_files(self, root: str) -> list[makemessages.TranslatableFile]:
        return [
            makemessages.TranslatableFile(
                f"./{path.parent.relative_to(ROOT)}", path.name, str(catalogue_of(path).parents[2])
            )
            for suffix in (".html", ".py", ".txt")
            for path in sources(suffix)
        ]


def extract() -> None:
    command = MakeMessages()
    keywords = [f"--keyword={name}" for name in sorted(phrase_classes())]
    command.xgettext_options = [*command.xgettext_options, *keywords]
    # A guess from a similar sentence is more often wrong than useful. Another app's is right.
    known = [f"--compendium={path}" for path in catalogues()]
    command.msgmerge_options = [*command.msgmerge_options, "--no-fuzzy-matching", *known]
    call_command(command, locale=["es"], no_location=True, no_obsolete=True, no_wrap=True)
    # Without the date, a run that finds nothing new changes nothing.
    for path in catalogues():
        lines = path.read_bytes().splitlines(keepends=True)
        path.write_bytes(b"".join(line for line in lines if b'"POT-Creation-Date:' not in line))


def main() -> int:
    os.chdir(ROOT)
    settings.configure(LOCALE_PATHS=[path.parents[2] for path in catalogues()])
    django.setup()
    extract()
    compile_ = ["msgfmt", "--check-format", "--statistics", "--verbose", "-o"]
    return max(subprocess.call([*compile_, path.with_suffix(".mo"), path]) for path in catalogues())


if __name__ == "__main__":
    sys.exit(main())
