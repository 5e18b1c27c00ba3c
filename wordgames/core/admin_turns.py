"""Decorators for an admin's view that needs more than a plain turn in the admin's lane.

The admin site obeys them. They are here since the lexicon's admin can't import the lanes.
"""

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., object])


def takes_own_turns(view: View) -> View:
    """Keeps a view out of the admin's lane, since it uses another and turns must not nest."""
    view.__dict__["takes_own_turns"] = True
    return view


def when_busy(view: Callable[..., Any], show: Callable[..., Any]) -> Callable[..., Any]:
    """Has `show(request, message)` answer for a view that gets no turn, so it can keep a file."""
    marked = update_wrapper(partial(view), view)  # A method takes no attribute.
    marked.__dict__["when_busy"] = show
    return marked
