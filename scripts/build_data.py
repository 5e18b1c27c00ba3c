"""Derive the files in data/ from pinned packages. The same pins give the same files."""

import gc
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from derive import DATA, formats, frequency, packages, scowl
from derive.archives import deb_files
from derive.command_line import exit_status, parser_with_cache
from derive.definitions.building import definitions, read_sources
from derive.enable import enable_words
from derive.histogram import histogram
from derive.origins.building import origin_files, pronunciation_files
from derive.origins.senses import read_senses, with_source_wording
from derive.word_lists import word_lists


def derive_files(cache: Path) -> dict[str, bytes]:
    """Each derived file's content before compression, by its path in data/."""
    enable = enable_words(packages.fetch(packages.STRANDS_SOLVER, cache))
    scowl_files = deb_files(packages.fetch(packages.SCOWL, cache))
    wordfreq = packages.fetch(packages.WORDFREQ, cache)
    lists = word_lists(set(enable), scowl_files, frequency.zipf_frequencies(wordfreq))
    words, levels = lists.words, lists.levels
    sources = read_sources(cache, words)
    defined = definitions(sources, words, levels, DATA, lists.twins)
    senses = with_source_wording(read_senses(defined), sources.senses)
    origins = origin_files(cache, words, senses, lists.twins)
    return {
        "enable1.txt.gz": formats.lines(enable),
        **lists.files,
        "definitions.tsv.gz": defined,
        "histogram.json": histogram(enable, DATA, origins["origins.tsv.gz"]),
        "licences/scowl.txt": scowl_files[scowl.LICENCE],
        **origins,
        **pronunciation_files(cache, words, senses, lists.twins),
    }


def update(folder: Path, files: Mapping[str, bytes], *, check: bool) -> int:
    """Write the files that differ, or with `check` only name them. Returns the exit status."""
    stale = [name for name, content in files.items() if not formats.holds(folder / name, content)]
    for name in stale:
        if check:
            print(f"{name} is out of date. Run scripts/build_data.py.")
        else:
            formats.write(folder / name, files[name])
            print(f"Wrote {name}.")
    if not stale:
        print(f"All {len(files)} derived files are up to date.")
    return 1 if check and stale else 0


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # The sources are millions of objects, and none is garbage.
    parser = parser_with_cache(__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing to data/")
    options = parser.parse_args(arguments)
    return exit_status(lambda: update(DATA, derive_files(options.cache), check=options.check))


if __name__ == "__main__":
    sys.exit(main())
