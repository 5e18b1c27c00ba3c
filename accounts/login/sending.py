"""Sends login links, within rate limits. A known and an unknown address are treated alike."""

import logging
from contextlib import ExitStack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import admissions
from accounts.login import links, mail
from accounts.rate_limits import Limit
from wordgames.web import lanes
from wordgames.web.errors import Refused

A_MINUTE = Limit("login emails a minute", 5, 60, gettext_noop("That is five emails in a minute."))
A_DAY = Limit("login emails a day", 30, 24 * 3600, gettext_noop("That is thirty emails in a day."))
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
            with lanes.MAIL.turn():
                # A stranger waits as anyone does, and so isn't told who has an account.
                if admissions.may_log_in(email, asker.browser):
                    mail.send_link(email, url)
        except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors.
            logger.error("A login email was not sent: %s", mail.reason(error, email))
            raise _refusal(error) from None
        undo.pop_all()
    return True


def _refusal(error: Exception) -> Refused:
    if mail.refuses_address(error):
        return Refused(
            400, _("That address was refused by the mail server. Check it, or use another.")
        )
    if mail.reply_to(error)[0] >= 500:
        return Refused(
            503, _("We couldn’t send the email: the mail server refuses this site. Tell its admin.")
        )
    return Refused(503, _("We couldn’t send the email just now. Try again in a moment."))
