"""Word searches as PDFs. The PDF's own sentences are in Django's active language."""

from collections.abc import Sequence

from puzzles.wordsearch.printing.sheet import Online, Options, Paper, Sheet
from wordgames.core.phrases import CannotPrint

__all__ = ["CannotPrint", "Online", "Options", "Paper", "Sheet", "render"]


def render(sheets: Sequence[Sheet], options: Options) -> bytes:
    """Every sheet's puzzle, then every key. Raises CannotPrint."""
    # Here, so that a worker that never prints doesn't hold ReportLab and Pillow.
    from puzzles.wordsearch.printing.document import document

    return document(sheets, options)
