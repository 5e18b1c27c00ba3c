"""Check the themes' spelling in both languages, and their translations, against dictionaries."""

import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from derive import DATA, hunspell, packages, scowl
from derive.archives import deb_files
from derive.command_line import exit_status, parser_with_cache
from derive.definitions.wiktionary import dictionary_text, translations
from derive.errors import BuildError
from derive.formats import rows_of
from derive.labelled import LABELS

ACCEPTED = LABELS / "themes-accepted.tsv"
CHECKS = ("english", "spanish", "translation")

Doubt = tuple[str, str, str]  # the check, the word and its Spanish


@dataclass(frozen=True)
class Dictionaries:
    english: Container[str]
    spanish: Container[str]
    translations: Mapping[str, set[str]]

    def failed(self, word: str, spanish: str) -> list[str]:
        """The checks that this pair doesn't pass."""
        passed = (
            word in self.english,
            all(part in self.spanish for part in re.split("[ -]", spanish)),
            self._translates(word, spanish),
        )
        return [check for check, ok in zip(CHECKS, passed, strict=True) if not ok]

    def _translates(self, word: str, spanish: str) -> bool:
        if spanish in self.translations.get(word, ()):
            return True
        # Plurals are listed under their singulars: boots, botas.
        return word.endswith("s") and any(
            spanish in (f"{each}s", f"{each}es") for each in self.translations.get(word[:-1], ())
        )


def read_dictionaries(cache: Path) -> Dictionaries:
    english, spanish, listed, both = (
        deb_files(packages.fetch(package, cache))
        for package in (
            packages.SCOWL,
            packages.HUNSPELL_SPANISH,
            packages.WSPANISH,
            packages.FREEDICT_SPANISH,
        )
    )
    stems, affixes = (spanish[f"usr/share/hunspell/es_ES.{end}"].decode() for end in ("dic", "aff"))
    return Dictionaries(
        scowl.scowl_levels(english),
        hunspell.spellings(stems, affixes) | set(listed["usr/share/dict/spanish"].decode().split()),
        translations(dictionary_text(both)),
    )


def read_pairs(data: Path) -> list[tuple[str, str, str]]:
    """Each theme's path, word and Spanish."""
    pairs = []
    for file in sorted(data.glob("themes/*/*.toml")):
        path = f"{file.parent.name}/{file.stem}"
        try:
            theme = tomllib.loads(file.read_text(encoding="utf-8"))
            pairs += [(path, word, theme.get("es", {}).get(word, "")) for word in theme["words"]]
        except (ValueError, KeyError) as error:
            raise BuildError(f"{path} is not a theme with a list of words: {error}") from None
    return pairs


def read_accepted(path: Path) -> set[Doubt]:
    accepted = set()
    for row in rows_of(path.read_text(encoding="utf-8")):
        match row.split("\t"):
            case [check, word, spanish] if check in CHECKS:
                accepted.add((check, word, spanish))
            case _:
                raise BuildError(f"{path.name}: {row!r} is not a check, a word and its Spanish.")
    return accepted


def report(
    pairs: Sequence[tuple[str, str, str]], dictionaries: Dictionaries, accepted: set[Doubt]
) -> int:
    """Print what is still to be judged, then the figures. Returns the exit status."""
    doubts: dict[Doubt, list[str]] = defaultdict(list)
    for path, word, spanish in pairs:
        for check in dictionaries.failed(word, spanish):
            doubts[check, word, spanish].append(path)
    for doubt in sorted(doubts.keys() - accepted):
        offered = ", ".join(sorted(dictionaries.translations.get(doubt[1], ()))) or "nothing"
        print(*doubt, f"# {', '.join(doubts[doubt])}; FreeDict has {offered}", sep="\t")
    for doubt in sorted(accepted - doubts.keys()):
        print(f"{ACCEPTED.name} no longer needs: {' '.join(doubt)}")
    print(f"{len(pairs):,} words in {len({path for path, _, _ in pairs})} themes")
    for check in CHECKS:
        counts = {doubt: len(paths) for doubt, paths in doubts.items() if doubt[0] == check}
        failed, excused = sum(counts.values()), sum(counts[d] for d in counts.keys() & accepted)
        print(
            f"{check}: {len(pairs) - failed:,} agree, {excused} accepted, {failed - excused} open"
        )
    return int(doubts.keys() != accepted)


def main(arguments: Sequence[str] | None = None) -> int:
    cache = parser_with_cache(__doc__).parse_args(arguments).cache
    return exit_status(
        lambda: report(read_pairs(DATA), read_dictionaries(cache), read_accepted(ACCEPTED))
    )


if __name__ == "__main__":
    sys.exit(main())
