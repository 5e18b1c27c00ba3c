"""ENABLE1, restored from a copy that is three words short."""

from hashlib import sha256

from derive.archives import wheel_file
from derive.errors import BuildError
from derive.formats import lines

SHA256 = "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"
_MISSING = {"knickknack", "razzmatazz", "razzmatazzes"}


def enable_words(wheel: bytes) -> list[str]:
    """The whole list, sorted."""
    copy = wheel_file(wheel, "strands_solver/data/enable1.txt").decode()
    words = sorted(_MISSING.union(copy.split()))
    if (found := sha256(lines(words)).hexdigest()) != SHA256:
        raise BuildError(f"The restored ENABLE1 has SHA-256 {found}, not {SHA256}.")
    return words
