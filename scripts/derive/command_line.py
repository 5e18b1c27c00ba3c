"""What the scripts that download packages share: `--cache`, and failing in one line."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from derive.errors import BuildError


def parser_with_cache(description: str | None) -> argparse.ArgumentParser:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--cache",
        type=Path,
        default=caches / "wordgames-sources",
        metavar="FOLDER",
        help="where downloads are kept (default: %(default)s)",
    )
    return parser


def exit_status(work: Callable[[], int]) -> int:
    """Runs the work, and gives its exit status, or 2 if it couldn't be done."""
    try:
        return work()
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
