"""Rate limits that are exact across workers and machines, with nothing but the database."""

from dataclasses import dataclass

from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from wordgames.web.errors import Refused

# One statement, so two workers can't both read the same count.
_COUNT = """
    INSERT INTO accounts_ratecounter AS held (key, count, ends) VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN held.ends <= %(now)s THEN 1 ELSE held.count + 1 END,
        ends = CASE WHEN held.ends <= %(now)s THEN %(ends)s ELSE held.ends END
    RETURNING count, ends
"""


@dataclass(frozen=True)
class Limit:
    """At most `most` in a window of `seconds`, which opens with the first."""

    name: str
    most: int
    seconds: int
    message: str = "That is too many at once."

    def spend(self, who: str) -> None:
        """Count one try, or refuse it with a 429. Call it outside any transaction."""
        now = int(timezone.now().timestamp())
        key = salted_hmac(self.name, who, algorithm="sha256").hexdigest()
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, {"key": key, "now": now, "ends": now + self.seconds})
            count, ends = cursor.fetchone()
        if count > self.most:
            wait = ends - now
            message = f"{self.message} Try again in {_spoken(wait)}."
            raise Refused(429, message, {"Retry-After": str(wait)})


def _spoken(seconds: int) -> str:
    unit, size = ("hour", 3600) if seconds > 5400 else ("minute", 60)
    unit, size = ("second", 1) if seconds <= 90 else (unit, size)
    count = -(-seconds // size)
    return f"{count} {unit}{'' if count == 1 else 's'}"
