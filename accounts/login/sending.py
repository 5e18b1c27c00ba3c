"""Sends login links, within rate limits. A known and an unknown address are treated alike."""

import logging
from contextlib import ExitStack
from threading import Thread

from django.core.mail import EmailMessage
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import admissions
from accounts.login import links, mail
from accounts.rate_limits import Limit
from wordgames.web import lanes
from wordgames.web.errors import Busy, Refused

A_MINUTE = Limit("login emails a minute", 5, 60, gettext_noop("That is five emails in a minute."))
A_DAY = Limit("login emails a day", 30, 24 * 3600, gettext_noop("That is thirty emails in a day."))
RESEND = Limit("login emails to an address", 1, 60)

logger = logging.getLogger(__name__)


def is_untold(email: str, asker: links.Asker) -> bool:
    """Whether the asker must not learn if mail went, as that would say who has an account."""
    return email != asker.email and not admissions.may_make_account(asker.browser)


def ask(email: str, next_path: str, asker: links.Asker, visitor: str) -> bool:
    """Emails a login link, unless one has just gone. A failure that is told counts as no try."""
    with ExitStack() as undo:
        for limit in (A_MINUTE, A_DAY):
            limit.spend(visitor)
            undo.callback(limit.refund, visitor)
        if not RESEND.allows(email):
            return False
        undo.callback(RESEND.refund, email)
        link, url = links.make(email, next_path, asker)
        undo.callback(link.delete)
        if is_untold(email, asker):
            # The request does the same for any address. Not a daemon, so that a stop waits for it.
            work = (mail.link_message(email, url), admissions.may_log_in(email, asker.browser))
            Thread(target=_send_untold, args=work, name="login email", daemon=False).start()
        else:
            _send(email, url)
        undo.pop_all()
    return True


def _send(email: str, url: str) -> None:
    try:
        with lanes.MAIL.turn():
            mail.send_link(email, url)
    except mail.FAILURES as error:
        _log(error, email)
        raise _refusal(error) from None


def _send_untold(message: EmailMessage, has_account: bool) -> None:
    """Runs apart from the request, so that no delay or failure shows. The lane bounds how many."""
    if not has_account:
        return
    try:
        with lanes.MAIL.turn():
            mail.deliver_link(message)
    except (*mail.FAILURES, Busy) as error:
        _log(error, message.to[0])


def _log(error: Exception, email: str) -> None:
    logger.error("A login email was not sent: %s", mail.reason(error, email))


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
