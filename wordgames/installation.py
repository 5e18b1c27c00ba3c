"""Where this copy of Wordgames is, and which version."""

import os
import sys
import tomllib
from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel has templates/, static/ and data/ inside the package; a checkout has them beside it.
IN_A_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IN_A_CHECKOUT else PACKAGE


def version() -> str:
    if not IN_A_CHECKOUT:
        return metadata.version("wordgames")
    return str(tomllib.loads((ASSETS / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def module_command(name: str) -> list[str]:
    """With `module_environment`, it runs this very package, whatever is in the current folder."""
    return [sys.executable, "-P", "-m", name]


def module_environment() -> dict[str, str]:
    paths = [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
