"""Family mode, in which rude words are treated as blocked and mature senses are left out.

Like the active language, it belongs to the request in hand, so that no page can forget to ask.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from django.conf import settings

from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today

_wanted: ContextVar[Callable[[], bool]] = ContextVar("family mode", default=lambda: False)


def is_on() -> bool:
    return settings.FAMILY_MODE or _wanted.get()()


@contextmanager
def on_if(wanted: Callable[[], bool]) -> Iterator[None]:
    """Turns it on for a while if `wanted`, which is asked once at most. It never turns it off."""
    already = _wanted.get()
    token = _wanted.set(cache(lambda: already() or wanted()))
    try:
        yield
    finally:
        _wanted.reset(token)


def hidden_now() -> frozenset[str]:
    """Returns the words that this visitor is neither shown nor dealt, and may not play."""
    if not is_on():
        return blocked_now()
    return blocked_now() | editions.vocabulary(editions.edition_on(today())).rude
