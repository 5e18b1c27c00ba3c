"""`{% picture %}`: a few tiles, for the pages on how to play."""

import re
from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("guide/_picture.html", takes_context=True)
def picture(
    context: template.Context, rows: str, alt: str, path: str = "", look: str = "trace"
) -> dict[str, Any]:
    """Draws tiles. `rows` are split by spaces, with `_` for a gap; `path` numbers cells from 0.

    The words in `alt` that are in capitals are those drawn, and a block hides the picture.
    """
    lines = rows.split()
    width, cells = len(lines[0]), [int(cell) for cell in path.split()]
    letters = "".join(lines)
    return {
        "shown": not any(w.lower() in context["blocked"] for w in re.findall("[A-Z]{3,}", alt)),
        "alt": alt,
        "look": look,
        "width": width,
        "height": len(lines),
        "tiles": [(letter, cell in cells) for cell, letter in enumerate(letters)],
        "points": " ".join(f"{cell % width}.5,{cell // width}.5" for cell in cells),
    }
