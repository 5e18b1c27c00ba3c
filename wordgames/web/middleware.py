"""Site-wide middleware: limits bodies, sets cache headers, and turns `Refused` into a reply."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext

from wordgames.web.body_limits import USUAL_LIMIT, limit_for, stated_length
from wordgames.web.errors import Refused, error_reply, too_big


class SiteMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = stated_length(request)
        if length > USUAL_LIMIT.size and length > limit_for(request).size:  # Few need a look-up.
            return too_big(request)
        response = self.get_response(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            message = gettext("This address takes only %(allowed)s requests.")
            response = error_reply(request, 405, message % {"allowed": allowed})
            response["Allow"] = allowed
        patch_vary_headers(response, ["HX-Request"])
        if response.get("Content-Type", "").startswith("text/html"):
            patch_vary_headers(response, ["Cookie"])  # Every page carries the display settings.
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refused):
            return None
        return error.reply(request)
