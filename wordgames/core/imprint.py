"""What a PDF or a picture bears of the site, so that drawing it needs no database."""

from dataclasses import dataclass

NAME = "Wordgames"  # until a host chooses another


@dataclass(frozen=True)
class Imprint:
    name: str = NAME
    colour: str = ""  # of the name, if the site has an accent
    logo: bytes = b""  # a PNG
