"""Rate limits that are exact across workers and machines, with nothing but the database."""

from dataclasses import dataclass

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, gettext_noop, ngettext

from accounts.models import RateCounter
from wordgames.web.errors import Refused

_DAY = 24 * 3600
# One statement, so two workers can't both read the same count. It returns no row when it refuses.
_COUNT = """
    INSERT INTO accounts_ratecounter AS held (key, count, ends) VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN held.ends <= %(now)s THEN 1 ELSE held.count + 1 END,
        ends = CASE WHEN held.ends <= %(now)s THEN %(ends)s ELSE held.ends END
    WHERE held.ends <= %(now)s OR held.count < %(most)s
    RETURNING count
"""


@dataclass(frozen=True)
class Limit:
    """A rate limit: at most `most` tries in a window of `seconds`, which the first opens."""

    name: str
    most: int
    seconds: int
    message: str = gettext_noop("That is too many at once.")

    def allows(self, who: str) -> bool:
        """Counts one try if there is room for it, and says whether there was."""
        now = _now()
        times = {"now": now, "ends": now + self.seconds}
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, {"key": self._key(who), "most": self.most, **times})
            return cursor.fetchone() is not None and self.most > 0

    def spend(self, who: str) -> None:
        """Counts one try, or refuses it with a 429."""
        if not self.allows(who):
            wait = max(self.seconds_left(who), 1)
            message = f"{gettext(self.message)} {_try_again(wait)}"
            raise Refused(429, message, {"Retry-After": str(wait)})

    def refund(self, who: str) -> None:
        """Takes back a try that came to nothing through no fault of theirs."""
        counter = RateCounter.objects.filter(key=self._key(who))
        if not counter.filter(count__lte=1).delete()[0]:
            counter.filter(count__gt=0).update(count=F("count") - 1)

    def seconds_left(self, who: str) -> int:
        counter = RateCounter.objects.filter(key=self._key(who)).first()
        return max(counter.ends - _now(), 0) if counter else 0

    def _key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


def new_guests() -> Limit:
    """A guest costs nothing to make, so a limit for each player bounds nothing without this."""
    message = gettext_noop("That is a lot of new guests from your network. You can still log in.")
    return Limit("new guests", settings.NEW_GUESTS_PER_ADDRESS, _DAY, message)


def guest_starts() -> Limit:
    """Counts the results that all the guests at an address begin, in any game."""
    message = gettext_noop(
        "That is a lot of games by guests on your network. You can still log in."
    )
    return Limit("guests' starts", settings.GUEST_STARTS_PER_ADDRESS, _DAY, message)


def _now() -> int:
    return int(timezone.now().timestamp())


def _try_again(seconds: int) -> str:
    if seconds <= 90:
        count = seconds
        text = ngettext("Try again in %(count)s second.", "Try again in %(count)s seconds.", count)
    elif seconds <= 5400:
        count = -(-seconds // 60)
        text = ngettext("Try again in %(count)s minute.", "Try again in %(count)s minutes.", count)
    else:
        count = -(-seconds // 3600)
        text = ngettext("Try again in %(count)s hour.", "Try again in %(count)s hours.", count)
    return text % {"count": count}
