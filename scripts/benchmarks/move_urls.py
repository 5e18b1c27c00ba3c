"""The site's routes, after an empty view, and a way to log in with no mail."""

from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from django.urls import path

from accounts import sessions
from accounts.models import User
from wordgames import urls


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


def log_in(request: HttpRequest) -> HttpResponse:
    sessions.log_in(request, User.objects.for_email(f"{uuid4().hex}@example.org"))
    return HttpResponse()


urlpatterns = [path("empty", empty), *urls.urlpatterns, path("log-in", log_in)]
