"""Where this copy of Wordgames is, and which version."""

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
