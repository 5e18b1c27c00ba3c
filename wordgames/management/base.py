"""The base class and argument types that the site's commands share."""

import json
import os
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from datetime import date
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from wordgames.core.days import LAST_DAY, days_from, parse_day
from wordgames.core.text import decode
from wordgames.installation import version
from wordgames.lexicon.data_files import BadList
from wordgames.management import time_zone
from wordgames.management.setup import prepare
from wordgames.web.dictionary import spelling

MOST_DAYS = 36_600


class SiteCommand(BaseCommand):
    """Reports bad input in one line. `handle` checks its input, then calls `self.prepare()`."""

    requires_system_checks = []
    # Django's own options still work, but would bury ours in --help.
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def get_version(self) -> str:
        return f"Wordgames {version()}"

    def run_from_argv(self, argv: list[str]) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):  # A locale's own may have no ñ, “ or IPA.
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            super().run_from_argv(argv)
        except CommandError as error:
            sys.exit(f"Command{error}")  # As Django prints those that `handle` raises.
        except BadList as error:
            sys.exit(f"data/{error}")
        except OperationalError as error:
            sys.exit(f"The database can't be used: {' '.join(str(error).split())}")
        except BrokenPipeError:  # as in `… | head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.called_from_command_line = False  # Raise, rather than print the whole usage.
        return parser

    def prepare(self) -> None:
        prepare(self.say)
        time_zone.warn_if_ignored(self.say)

    def prepare_days(self, first: date | None, count: int) -> list[date]:
        """Checks `--date` and `--days`, prepares, and gives the days. Today needs the database."""
        asked = daily_days(first, count) if first else None
        self.prepare()
        return asked or daily_days(time_zone.default_day(), count)

    def say(self, message: str) -> None:
        """Writes progress or a warning to standard error."""
        self.stderr.write(message, style_func=str)

    def write_json(self, line: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(line, ensure_ascii=False))


def text_argument(text: str) -> str:
    """An argument as text that can be stored. Python keeps unreadable bytes as surrogates."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return decode(os.fsencode(text))
    return text


def day_argument(text: str) -> date:
    try:
        return parse_day(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def word_argument(text: str) -> str:
    text = text_argument(text)
    try:
        return spelling(text)
    except ValueError as error:
        raise ArgumentTypeError(f"{text[:40]!r} is not a word. {error}") from None


def number_argument(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most
        ):
            raise ArgumentTypeError(f"{text[:40]!r} is not a number from {least} to {most}.")
        return int(text)

    return read


def daily_days(first: date, count: int) -> list[date]:
    """The days that `--date` and `--days` ask for."""
    if (LAST_DAY - first).days < count - 1:
        raise CommandError(f"Dailies end on {LAST_DAY}. Ask for fewer days.")
    return days_from(first, count)


def read_input(path: str, most: int) -> bytes:
    """Reads a file, or `-` for stdin, to one byte over `most`, so that its reader can refuse."""
    if path == "-":
        return sys.stdin.buffer.read(most + 1)
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise CommandError(f"{path!r} can't be read: {error.strerror}.") from None
