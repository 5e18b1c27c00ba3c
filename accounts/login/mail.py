"""The login email, and a back end that writes it to the log."""

import sys
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage, send_mail
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string


def goes_to_the_log() -> bool:
    return str(settings.EMAIL_BACKEND).endswith(LogBackend.__name__)


def send_link(email: str, url: str) -> None:
    """Emails the link without its number, so that the email alone can't let the asker in."""
    text, html = (
        render_to_string(f"accounts/login/email.{kind}", {"url": url}) for kind in ("txt", "html")
    )
    send_mail("Log in to Wordgames", text, None, [email], html_message=html)


class LogBackend(BaseEmailBackend):
    """Logs email, for a site with no mail server. Django's console would bury the link in MIME."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        rule = "=" * 78
        for message in email_messages:
            head = f"EMAIL to {', '.join(message.to)} (EMAIL_URL is not set, so it was not sent)"
            sys.stderr.write(f"\n{rule}\n{head}\n\n{message.body}{rule}\n")
        sys.stderr.flush()
        return len(email_messages)
