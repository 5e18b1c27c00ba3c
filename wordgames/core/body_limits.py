"""The `body_limit` decorator, for a view that takes large requests. `SiteMiddleware` obeys it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

View = TypeVar("View", bound=Callable[..., object])


class BodyLimit(NamedTuple):
    size: int  # bytes
    advice: str = ""  # a sentence to follow the limit in a 413


def body_limit(size: int, advice: str = "") -> Callable[[View], View]:
    """Decorates a view function, or what `as_view()` returns."""

    def declare(view: View) -> View:
        view.__dict__["body_limit"] = BodyLimit(size, advice)
        return view

    return declare


def declared_limit(view: object) -> BodyLimit | None:
    return getattr(view, "body_limit", None)
