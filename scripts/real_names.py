"""Derives data/real-names.txt: the census names that could be mistaken for an unwanted word.

Usage: python3 scripts/real_names.py FOLDER, the `names` folder of PyPI's names 0.3.0
"""

import re
import sys
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
HEADER = "# Real names that a username may hold. Derived by scripts/real_names.py: see README.md."
AS_DIGITS = "abegiloqstz"  # letters that a digit may stand for


def first_words(*paths: Path) -> set[str]:
    lines = (line for path in paths for line in path.read_text("utf-8").lower().splitlines())
    return {line.split()[0] for line in lines if line[:1].isalpha()}


def main(folder: Path) -> None:
    unwanted = first_words(DATA / "blocked-words.txt", DATA / "rude-words.txt")
    given = first_words(*folder.glob("dist.*.first"))
    holds = re.compile("|".join("+".join(word) for word in unwanted)).search
    names = set(filter(holds, given | first_words(folder / "dist.all.last")))
    # Those that a number would complete, as in Ana1.
    names |= given & {
        word[:-cut] for word in unwanted for cut in (1, 2) if not word[-cut:].strip(AS_DIGITS)
    }
    (DATA / "real-names.txt").write_text("\n".join([HEADER, *sorted(names - unwanted), ""]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
