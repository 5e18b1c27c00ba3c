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
from wordgames.web import site_settings
from wordgames.web.days import today

_wanted: ContextVar[Callable[[], bool]] = ContextVar("family mode", default=lambda: False)
_trusting: ContextVar[bool] = ContextVar("a teacher's own words", default=False)


def is_on_for_all() -> bool:
    return settings.FAMILY_MODE or site_settings.current().family_mode


def is_on() -> bool:
    return is_on_for_all() or _wanted.get()()


@contextmanager
def on_if(wanted: Callable[[], bool]) -> Iterator[None]:
    """Turns it on for a while if `wanted`, which is asked once at most. It never turns it off."""
    already = _wanted.get()
    token = _wanted.set(cache(lambda: already() or wanted()))
    try:
        yield
    finally:
        _wanted.reset(token)


@contextmanager
def trusting_the_list() -> Iterator[None]:
    """Hides only blocked words for a while, in which nothing is shown but a teacher's list."""
    token = _trusting.set(True)
    try:
        yield
    finally:
        _trusting.reset(token)


def hidden_now() -> frozenset[str]:
    """Returns the words that this visitor is neither shown nor dealt, and may not play."""
    if _trusting.get() or not is_on():
        return blocked_now()
    return blocked_now() | editions.vocabulary(editions.edition_on(today())).rude
