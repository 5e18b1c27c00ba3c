"""The cookie of a browser that waits for a link, and the links that it stands for.

It holds a secret for each address lately asked for, the newest first, so that going back to an
address takes up its wait.
"""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.login import links
from accounts.models import LoginLink, User
from wordgames.web.requests import set_private_cookie

# A cookie, so that the secrets are in no address and outlive an app's restart.
WAIT_COOKIE, WAIT_PATH = "waiting", "/"
MOST_WAITS = 5


def is_open(link: LoginLink) -> bool:
    return not link.spent_at and link.expires_at > timezone.now()


def newest(request: HttpRequest) -> LoginLink | None:
    return links.awaited(next(iter(_secrets(request)), ""))


def secret_for(request: HttpRequest, email: str) -> str:
    """Returns the secret of this browser's open wait for the address, or else a new one."""
    for secret in _secrets(request):
        if (link := links.awaited(secret)) and link.email == email and is_open(link):
            return secret
    return links.new_secret()


def collect(request: HttpRequest) -> tuple[User, LoginLink] | None:
    """Finds a confirmed link that lets this browser in, with its account."""
    for secret in _secrets(request):
        if (link := links.awaited(secret)) and (user := links.collect(link)):
            return user, link
    return None


def remember(request: HttpRequest, response: HttpResponse, secret: str) -> None:
    kept = list(dict.fromkeys([secret, *_secrets(request)]))[:MOST_WAITS]
    set_private_cookie(response, WAIT_COOKIE, ".".join(kept), 2 * links.LIFETIME, WAIT_PATH)


def forget(response: HttpResponse) -> None:
    response.delete_cookie(WAIT_COOKIE, path=WAIT_PATH)


def _secrets(request: HttpRequest) -> list[str]:
    held = request.COOKIES.get(WAIT_COOKIE, "").split(".")[:MOST_WAITS]
    return [secret for secret in held if links.is_secret(secret)]
