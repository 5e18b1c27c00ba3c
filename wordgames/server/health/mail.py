"""The test email, which shows whether the mail server takes this site's mail."""

import logging

from django.conf import settings
from django.utils.html import format_html

from accounts.login import mail
from wordgames.models import Outcome
from wordgames.server import outcomes
from wordgames.server.outcomes import Job, Latest
from wordgames.web import lanes

logger = logging.getLogger(__name__)


def server() -> str:
    """Names the mail server, or gives "" if there is none."""
    return "" if mail.goes_to_the_log() else f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"


def last_test(latest: Latest) -> Outcome | None:
    """A test of another server says nothing about this one."""
    test = latest.failure(Job.MAIL) or latest.success(Job.MAIL)
    return test if test and test.subject == server() else None


def send_test(email: str) -> str:
    """Sends it and records how that went. Returns the reason for a failure, or else "".

    It goes as a login email does, and like one has HTML and a link, which a server may refuse.
    """
    name, url = mail.name_for_headers(), f"{settings.SITE_URL}/"
    text = f"You asked {name} for this test, at {url}\n\nIts mail works.\n"
    html = format_html(
        '<p>You asked <a href="{}">{}</a> for this test. Its mail works.</p>', url, name
    )
    with lanes.MAIL.turn():
        try:
            cause = mail.deliver(mail.compose(email, f"A test from {name}", text, html))
        except mail.FAILURES as error:
            cause = mail.reason(error, email)
    if cause:
        logger.error("A test email was not sent: %s", cause)
    outcomes.record(Job.MAIL, server(), error=cause)
    outcomes.share()
    return cause
