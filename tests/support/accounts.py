"""Accounts, and browsers that are logged in to them."""

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client, RequestFactory

from accounts import sessions
from accounts.models import User


def account(name=None, **fields):
    user = User.objects.for_email(f"{name or User.objects.count()}@example.test".lower())
    User.objects.filter(pk=user.pk).update(username=name, **fields)
    return User.objects.get(pk=user.pk)


def client_of(user, client=None, agent=""):
    """Logs the client in as a confirmed link does, so what it has played becomes the account's."""
    client = client or Client()
    if "browser" not in client.cookies:
        client.get("/nowhere/")
    request = RequestFactory().get("/", headers={"User-Agent": agent})
    request.COOKIES["browser"] = client.cookies["browser"].value
    request.session = SessionStore()
    sessions.log_in(request, user)
    client.cookies[settings.SESSION_COOKIE_NAME] = request.session.session_key
    return client


def log_in_page(page, user):
    """The same for a Chromium page that has the site open."""
    key = client_of(user).cookies[settings.SESSION_COOKIE_NAME].value
    origin = page.evaluate("location.origin")
    page.context.add_cookies([{"name": settings.SESSION_COOKIE_NAME, "value": key, "url": origin}])
