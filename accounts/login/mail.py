"""The login email, and a back end that writes it to the log."""

import logging
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from email.utils import quote
from smtplib import SMTPDataError, SMTPRecipientsRefused, SMTPServerDisconnected

from django.conf import settings
from django.core.mail import EmailMessage, get_connection, send_mail
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from wordgames.web import branding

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


def send_link(email: str, url: str) -> None:
    """Emails the link without its number, so that the email alone can't let the asker in."""
    brand = branding.current()
    logo = settings.SITE_URL + brand.icons["header"] if brand.logo else ""
    context = {"url": url, "brand": brand, "logo": logo}
    text, html = (
        render_to_string(f"accounts/login/email.{kind}", context) for kind in ("txt", "html")
    )
    subject = _("Log in to %(name)s") % {"name": name_for_headers()}
    server = get_connection()
    try:
        server.open()  # Apart from the sending, since a failure here has surely sent nothing.
        try:
            send_mail(subject, text, sender(), [email], html_message=html, connection=server)
        except SMTPServerDisconnected as error:
            # The server may have taken the message before it fell silent, so the link must live.
            logger.warning("A login email may not have been sent: %s", reason(error, email))
    finally:
        with suppress(OSError):  # A failed goodbye unsends nothing.
            server.close()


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
