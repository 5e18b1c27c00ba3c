"""`data/` with a cut-down dictionary, so that a whole site is small and quick to set up."""

import gzip
import shutil
import tomllib

from tests.support.processes import ROOT

DATA = ROOT / "data"
THEMES = ("animals/birds", "animals/farm", "food/breakfast")
CARDS = ("definitions.tsv.gz", "pronunciations.tsv.gz", "origins.tsv.gz")


def cut_down(folder):
    """Short words, everyday ones and the worlds' stay. Those in A and G keep their cards."""
    shutil.copytree(DATA / "worlds", folder / "worlds")
    themes = [f"themes/{path}.toml" for path in (*THEMES, "groups")]
    for name in ("blocked-words.txt", "rude-words.txt", "grim-words.txt", *themes):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(DATA / name, folder / name)
    worlds = (tomllib.loads(path.read_text()) for path in DATA.glob("worlds/*.toml"))
    words = {word for world in worlds for word in world["words"]}
    for word, tier, everyday in (line.split("\t") for line in _lines("tiers.tsv.gz")):
        short = len(word) <= (5 if tier == "common" else 3)
        # The last gives every tier, and some words of the day.
        if short or everyday == "1" or word.startswith("gl"):
            words.add(word)
    for name in ("enable1.txt.gz", "tiers.tsv.gz", *CARDS):
        wanted = (
            {word for word in words if word < "b" or word[0] == "g"} if name in CARDS else words
        )
        kept = "".join(f"{line}\n" for line in _lines(name) if line.partition("\t")[0] in wanted)
        (folder / name).write_bytes(gzip.compress(kept.encode(), mtime=0))
    return folder


def _lines(name):
    return gzip.decompress((DATA / name).read_bytes()).decode().splitlines()
