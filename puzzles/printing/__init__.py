"""Word searches as PDFs. The PDF's own sentences are in Django's active language."""

from collections.abc import Sequence

from puzzles.printing.sheet import CannotPrint, Options, Paper, Sheet

__all__ = ["CannotPrint", "Options", "Paper", "Sheet", "render"]


def render(sheets: Sequence[Sheet], options: Options) -> bytes:
    """Every sheet's puzzle, then every key. Raises CannotPrint."""
    # Here, so that a worker that never prints doesn't hold ReportLab and Pillow.
    from puzzles.printing.document import document

    return document(sheets, options)
