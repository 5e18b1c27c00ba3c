"""Brings the site's stored time zone into line with SITE_TIME_ZONE."""

from collections.abc import Callable
from datetime import date, datetime

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import Result
from wordgames import site_days
from wordgames.core.site_days import SiteDays
from wordgames.lexicon.models import Edition
from wordgames.models import RulesStart, ZoneHistory
from wordgames.publishing import store_coming_puzzles
from wordgames.web import site_settings


def follow_if_new(say: Callable[[str], object]) -> None:
    """Lets any command set the zone of a site that has never run.

    Later only `serve` does, so a command with a stray setting can't move a running site's day.
    """
    if _asks_for_another() and not (_was_served() or Result.objects.exists()):
        _store(_days_as_set(timezone.now()), served=False)
        say(f"The site's time zone is now {settings.SITE_TIME_ZONE}.")


def follow(say: Callable[[str], object]) -> None:
    """Moves the site to the zone that `serve` was started with, and says what follows."""
    site_settings.refresh()  # Another instance may have got here first.
    old = site_days.current()
    if _zone_as_set() == old.zone.key:
        if not _was_served():
            site_days.store(old, served=True)
        return
    if Result.objects.exists():
        store_coming_puzzles()  # A day that begins early has the edition and rules that it is due.
    now = timezone.now()
    new = _days_as_set(now)
    _store(new, served=True)
    say(_news(old, new, now))


def warn_if_ignored(say: Callable[[str], object]) -> None:
    if _asks_for_another():
        say(
            f"SITE_TIME_ZONE is {settings.SITE_TIME_ZONE}, but the site keeps to "
            f"{site_days.current().zone} until `serve` is started with it."
        )


def default_day() -> date:
    """Today, for a command that only shows puzzles: as it would be in the zone that is set."""
    now = timezone.now()
    return (_days_as_set(now) if _asks_for_another() else site_days.current()).day_of(now)


def _zone_as_set() -> str:
    return settings.SITE_TIME_ZONE or "UTC"


def _asks_for_another() -> bool:
    return settings.SITE_TIME_ZONE not in ("", site_days.current().zone.key)


def _was_served() -> bool:
    return ZoneHistory.objects.filter(served=True).exists()


def _days_as_set(now: datetime) -> SiteDays:
    if Result.objects.exists():
        return site_days.current().moved_to(_zone_as_set(), now)
    return SiteDays(_zone_as_set())


@transaction.atomic
def _store(days: SiteDays, *, served: bool) -> None:
    now = timezone.now()
    was, today = site_days.current().day_of(now), days.day_of(now)
    # Where nobody has played the day may go back, and what has begun must stay in force.
    RulesStart.objects.filter(first_day__gt=today, first_day__lte=was).update(first_day=today)
    Edition.objects.filter(starts_on__gt=today, starts_on__lte=was).update(starts_on=today)
    site_days.store(days, served=served)


def _news(old: SiteDays, new: SiteDays, now: datetime) -> str:
    was, today, end = old.day_of(now), new.day_of(now), new.next_midnight(now)
    hours, minutes = divmod(int((end - now).total_seconds()) // 60, 60)
    news = f"The time zone has changed from {old.zone} to {new.zone}. "
    news += f"Today is {'still' if today == was else 'now'} {today}"
    if today > now.astimezone(new.zone).date():
        news += ", since the site's day never goes back"
    news += f". The next day begins in {hours} h {minutes} min."
    if any(day >= was for day in new.cut_short):
        news += " A day that was cut short or skipped costs nobody a streak."
    return f"{news} All instances need the same SITE_TIME_ZONE."
