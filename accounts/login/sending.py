"""Sends login links, within rate limits. A known and an unknown address are treated alike."""

import logging
from contextlib import ExitStack

from accounts.login import links, mail
from accounts.rate_limits import Limit
from wordgames.web.errors import Refused

A_MINUTE = Limit("login emails a minute", 5, 60, "That is five emails in a minute.")
A_DAY = Limit("login emails a day", 30, 24 * 3600, "That is thirty emails in a day.")
RESEND = Limit("login emails to an address", 1, 60)

logger = logging.getLogger(__name__)


def ask(email: str, next_path: str, asker: links.Asker, visitor: str) -> bool:
    """Emails a login link, and says whether it went. If not, the try counts against nobody."""
    with ExitStack() as undo:
        for limit in (A_MINUTE, A_DAY):
            limit.spend(visitor)
            undo.callback(limit.refund, visitor)
        if not RESEND.allows(email):
            return False
        undo.callback(RESEND.refund, email)
        link, url = links.make(email, next_path, asker)
        undo.callback(link.delete)
        try:
            mail.send_link(email, url)
        except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors.
            # The error's own text may hold the address.
            code = getattr(error, "smtp_code", None) or getattr(error, "strerror", None) or ""
            logger.error("A login email was not sent: %s %s", type(error).__name__, code)
            raise Refused(
                503, "We couldn’t send the email. Check the address, and try again in a moment."
            ) from None
        undo.pop_all()
    return True
