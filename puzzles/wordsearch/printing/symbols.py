"""Finds the emoji that a sheet can't hold, so that a maker hears of them before printing."""

import unicodedata

from wordgames.core.phrases import CannotPrint


def unprintable_symbols(text: str) -> list[str]:
    symbols = [
        one for one in dict.fromkeys(text) if unicodedata.category(one) in ("So", "Sk", "Me", "Cn")
    ]
    return [one for one in symbols if not _prints(one)]


def _prints(symbol: str) -> bool:
    # Here, so that a worker that never prints doesn't hold ReportLab.
    from wordgames.web.lettering import BOLD, PLAIN, check

    try:
        check(symbol, PLAIN)
        check(symbol, BOLD)
    except CannotPrint:
        return False
    return True
