"""The login email, how any email is sent, and a back end that writes it to the log."""

import logging
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from email.utils import quote
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPServerDisconnected

from django.conf import settings
from django.core.mail import EmailMessage, EmailMultiAlternatives, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from wordgames.web import branding

FAILURES = (OSError, ValueError)  # smtplib's and ssl's errors are OSErrors.

logger = logging.getLogger(__name__)


def goes_to_the_log() -> bool:
    return str(settings.EMAIL_BACKEND).endswith(LogBackend.__name__)


def name_for_headers() -> str:
    """The site's name on one line. A header would take `=?` for the start of an encoded word."""
    return " ".join(branding.current().name.split()).replace("=?", "= ?")


def sender() -> str:
    """EMAIL_FROM, under the site's name unless it has a name of its own."""
    address = str(settings.DEFAULT_FROM_EMAIL)
    return address if address.endswith(">") else f'"{quote(name_for_headers())}" <{address}>'


def compose(email: str, subject: str, text: str, html: str) -> EmailMessage:
    message = EmailMultiAlternatives(subject, text, sender(), [email])
    message.attach_alternative(html, "text/html")
    return message


def link_message(email: str, url: str) -> EmailMessage:
    """The link without its number, so that the email alone can't let the asker in."""
    brand = branding.current()
    logo = settings.SITE_URL + brand.icons["header"] if brand.logo else ""
    context = {"url": url, "brand": brand, "logo": logo}
    text, html = (
        render_to_string(f"accounts/login/email.{kind}", context) for kind in ("txt", "html")
    )
    return compose(email, _("Log in to %(name)s") % {"name": name_for_headers()}, text, html)


def send_link(email: str, url: str) -> None:
    deliver_link(link_message(email, url))


def deliver_link(message: EmailMessage) -> None:
    """The server may have taken a message before it fell silent, so its link must live."""
    if doubt := deliver(message):
        logger.warning("A login email may not have been sent: %s", doubt)


def deliver(message: EmailMessage) -> str:
    """Hands any of the site's mail to the server, or raises one of `FAILURES`.

    Returns "" if the server took it, or the reason if it fell silent partway.
    """
    server = get_connection()
    try:
        server.open()  # Apart from the sending, since a failure here has surely sent nothing.
        try:
            server.send_messages([message])
        except SMTPServerDisconnected as error:
            return reason(error, message.to[0])
    finally:
        with suppress(OSError):  # A failed goodbye unsends nothing.
            server.close()
    return ""


def reply_to(error: Exception) -> tuple[int, str]:
    """Returns the mail server's code and words, or 0 and the error's own if it gave none."""
    if isinstance(error, SMTPRecipientsRefused):
        code, words = next(iter(error.recipients.values()))
    else:
        code, words = getattr(error, "smtp_code", 0), getattr(error, "smtp_error", b"")
    said = words.decode(errors="replace") if isinstance(words, bytes) else ""
    return code, said or str(error)


def refuses_address(error: Exception) -> bool:
    """Whether the server refused this recipient for good, rather than the site or the moment."""
    code, words = reply_to(error)
    about_the_site = code == 530 or re.search("relay|authenticat|sender", words, re.IGNORECASE)
    about_the_email = isinstance(error, SMTPRecipientsRefused | SMTPDataError)
    return about_the_email and code >= 500 and not about_the_site


def reason(error: Exception, email: str) -> str:
    """Describes a failure in one line for the log, without any address or link that it quotes."""
    code, words = reply_to(error)
    private = rf"\S*(@|token=)\S*|(?<!\w){re.escape(email.partition('@')[0])}(?!\w)"
    words = re.sub(private, "…", words[:500], flags=re.IGNORECASE)
    return " ".join(f"{type(error).__name__} {code or ''} {words}".split())


class LogBackend(BaseEmailBackend):
    """Logs email, for a site with no mail server. Django's console would bury the link in MIME."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        rule = "=" * 78
        for message in email_messages:
            head = f"EMAIL to {', '.join(message.to)} (EMAIL_URL is not set, so it was not sent)"
            sys.stderr.write(f"\n{rule}\n{head}\n\n{message.body}{rule}\n")
        sys.stderr.flush()
        return len(email_messages)
