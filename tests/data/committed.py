"""The committed files, read without the code that wrote them."""

import gzip
from pathlib import Path

DATA = Path(__file__).parents[2] / "data"


def text_of(name):
    content = (DATA / name).read_bytes()
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode()


def words_in(name):
    return [word for line in text_of(name).splitlines() for word in line.split("#")[0].split()]


def tier_rows():
    return [line.split("\t") for line in text_of("tiers.tsv.gz").splitlines()]
