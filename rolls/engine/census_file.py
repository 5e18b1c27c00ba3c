"""`data/histogram.json`: the census of the shipped lists, which spares a first start the count."""

import json
from collections.abc import Sequence, Set
from hashlib import sha256
from typing import Any

from rolls.engine.census import SCORER_VERSION, Census
from wordgames.core.origins import OriginsByWord

NAME = "histogram.json"


def render(census: Census, words: Sequence[str], blocked: Set[str], origins: OriginsByWord) -> str:
    content = {"inputs": _inputs(words, blocked, origins), "census": census.to_json()}
    return json.dumps(content, separators=(",", ":")) + "\n"


def read(
    text: str, words: Sequence[str], blocked: Set[str], origins: OriginsByWord
) -> dict[str, Any] | None:
    """Returns the file's census, if it was taken of these very lists by this scorer."""
    content = json.loads(text)
    return content["census"] if content.get("inputs") == _inputs(words, blocked, origins) else None


def _inputs(words: Sequence[str], blocked: Set[str], origins: OriginsByWord) -> str:
    inputs = [
        SCORER_VERSION,
        list(words),
        [word for word in words if word in blocked],
        list(map(origins.get, words)),
    ]
    return sha256(json.dumps(inputs).encode()).hexdigest()
