"""Error replies and handlers: a page in the site's look, or a sentence for a script."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordgames.core.sizes import size_text
from wordgames.web.body_limits import limit_for
from wordgames.web.display import display_of
from wordgames.web.outages import outage_behind
from wordgames.web.requests import wants_fragment

RETRY_SECONDS = 5
TITLES = {
    400: gettext_lazy("That didn’t work"),
    403: gettext_lazy("Not allowed"),
    404: gettext_lazy("Not found"),
    413: gettext_lazy("Too big"),
    429: gettext_lazy("Slow down"),
    500: gettext_lazy("Our mistake"),
    503: gettext_lazy("Back soon"),
}


class Refused(Exception):
    """A refusal to raise from a view or a use case. The message is for the player."""

    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.message, self.headers = status, message, headers or {}

    def applied_to(self, response: HttpResponse) -> HttpResponse:
        """Gives a view's own page for this refusal its status and headers."""
        response.status_code = self.status
        for name, value in self.headers.items():
            response[name] = value
        return response

    def reply(self, request: HttpRequest) -> HttpResponse:
        """Answers for a view that has no page of its own for this refusal."""
        return self.applied_to(error_reply(request, self.status, self.message))


class Busy(Refused):
    """A refusal for load. Nothing was done, so the same request may be sent again."""

    def __init__(self, message: str, seconds: int = RETRY_SECONDS) -> None:
        # The header Busy tells it from an outage, which is a 503 too.
        headers = {"Retry-After": str(seconds), "Busy": "1", "Cache-Control": "no-store"}
        super().__init__(503, message, headers)

    def applied_to(self, response: HttpResponse) -> HttpResponse:
        response._has_been_logged = True  # type: ignore[attr-defined]  # A rush would flood the log.
        return super().applied_to(response)

    def reply(self, request: HttpRequest) -> HttpResponse:
        """Gives a browser a page whose one button sends the same form again."""
        if wants_fragment(request) or request.path_info.startswith("/api/"):
            return super().reply(request)
        sent = [name for name in request.POST if name != "csrfmiddlewaretoken"]
        fields = [(name, value) for name in sent for value in request.POST.getlist(name)]
        context = {"message": self.message, "fields": fields}
        return self.applied_to(HttpResponse(render_to_string("busy.html", context, request)))


def error_reply(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return JsonResponse({"error": message}, status=status)
    if wants_fragment(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # Rendered without the request, since the session or the database may be what is broken.
    context = {"status": status, "title": TITLES.get(status, TITLES[400]), "message": message}
    context["may_reload"] = status == 503 and request.method == "GET"
    context["display"] = display_of(request)
    return HttpResponse(render_to_string("error.html", context), status=status)


def too_big(request: HttpRequest) -> HttpResponse:
    size, advice = limit_for(request)
    message = _("That request is too big. The limit is %(size)s.") % {"size": size_text(size)}
    return error_reply(request, 413, f"{message} {advice}".strip())


def unavailable(request: HttpRequest) -> HttpResponse:
    message = _("The site can’t load or save games just now. Please try again in a moment.")
    response = error_reply(request, 503, message)
    response["Retry-After"], response["Cache-Control"] = str(RETRY_SECONDS), "no-store"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if outage_behind(exception):
        return unavailable(request)
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return too_big(request)
    if isinstance(exception, DisallowedHost):
        message = _("This site’s address is %(address)s.") % {"address": settings.SITE_URL}
        return error_reply(request, 400, message)
    return error_reply(request, 400, _("That request could not be read."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_reply(request, 403, _("That isn’t yours to open."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_reply(
        request, 403, _("That page was out of date, or cookies are off. Reload it and try again.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_reply(request, 404, _("There is no page at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    """The 500 page, or a 503 in an outage. Django calls it while the error is being handled."""
    if outage_behind(sys.exception()):
        return unavailable(request)
    return error_reply(request, 500, _("Something went wrong on our side. Please try again."))
