"""The test email, which shows whether the mail server takes this site's mail."""

import logging
from contextlib import suppress

from django.conf import settings
from django.core.mail import get_connection, send_mail

from accounts.login.mail import goes_to_the_log, name_for_headers, reason, sender
from wordgames.models import Outcome
from wordgames.server import outcomes
from wordgames.server.outcomes import Job, Latest
from wordgames.web import lanes

logger = logging.getLogger(__name__)


def server() -> str:
    """Names the mail server, or gives "" if there is none."""
    return "" if goes_to_the_log() else f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT}"


def last_test(latest: Latest) -> Outcome | None:
    """A test of another server says nothing about this one."""
    test = latest.failure(Job.MAIL) or latest.success(Job.MAIL)
    return test if test and test.subject == server() else None


def send_test(email: str) -> str:
    """Sends it and records how that went. Returns the reason for a failure, or else ""."""
    name, cause = name_for_headers(), ""
    text = f"You asked {name} for this test, at {settings.SITE_URL}/\n\nIts mail works.\n"
    with lanes.MAIL.turn():
        connection = get_connection()
        try:
            connection.open()
            send_mail(f"A test from {name}", text, sender(), [email], connection=connection)
        except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors.
            cause = reason(error, email)
            logger.error("A test email was not sent: %s", cause)
        finally:
            with suppress(OSError):  # A failed goodbye unsends nothing.
                connection.close()
    outcomes.record(Job.MAIL, server(), error=cause)
    outcomes.share()
    return cause
