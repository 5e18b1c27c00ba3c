"""Download a package from another Debian suite: `other_suite.py trixie name=version`.

apt-get works on a scratch copy of this machine's Debian sources, so the machine's own lists stay
as they are.
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

_ARCHIVE = re.compile(r"^(?:URIs:|deb) .*?(\S+/debian)/?(?:\s|$)", re.MULTILINE)
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def source_line(sources: str, suite: str) -> str | None:
    """The first Debian archive in these apt sources, set to the suite."""
    found = _ARCHIVE.search(sources)
    return f"deb [signed-by={_KEYRING}] {found[1]} {suite} main\n" if found else None


def main(suite: str, package: str) -> int | str:
    paths = [*Path("/etc/apt").glob("sources.list"), *Path("/etc/apt").glob("sources.list.d/*")]
    line = source_line("\n".join(path.read_text() for path in sorted(paths)), suite)
    if line is None:
        return "apt has no Debian source"
    with TemporaryDirectory() as folder:
        Path(folder, "sources.list").write_text(line)
        Path(folder, "lists/partial").mkdir(parents=True)
        apt = [
            "apt-get",
            f"-oDir::Etc::SourceList={folder}/sources.list",
            "-oDir::Etc::SourceParts=-",
            f"-oDir::State::Lists={folder}/lists",
            f"-oDir::Cache={folder}",
        ]
        return subprocess.call([*apt, "update"]) or subprocess.call([*apt, "download", package])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
