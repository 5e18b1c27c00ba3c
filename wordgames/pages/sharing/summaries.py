"""What is shared: a whole day's text, and the summaries of a link's results as they now stand."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import apnumber
from django.urls import reverse
from django.utils import dateformat
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts import games
from accounts.models import Result
from accounts.models.results import NOT_SUSPENDED
from accounts.share_links import link_to
from accounts.summaries import Summary
from accounts.usernames import ANONYMOUS, HIDDEN, shown_name
from wordgames.core.days import daily_number
from wordgames.web import branding
from wordgames.web.days import day_of
from wordgames.web.dictionary import dictionary_now


@dataclass(frozen=True)
class Shared:
    name: str  # empty for a guest, or if it is hidden
    day: str
    summaries: tuple[Summary, ...]
    brand: branding.Brand = field(default_factory=branding.current)

    @property
    def headline(self) -> str:
        alone = len(self.summaries) == 1
        text = _("%(name)s played %(game)s") if alone else _("%(name)s played the day’s games")
        return text % {"name": self.name or _("Someone"), "game": self.summaries[0].game}

    @property
    def description(self) -> str:
        return " ".join(summary.sentence for summary in self.summaries)

    @property
    def invitation(self) -> str:
        if len(self.summaries) > 1 and len(offered := games.switched_on()) > 1:
            count = capfirst(str(apnumber(len(offered))))
            return _("%(count)s little word games a day") % {"count": count}
        return self.summaries[0].invitation

    @property
    def version(self) -> str:
        """A hash of all that is shown, so that no cache outlives a block or a new name."""
        return sha256(f"{settings.SITE_URL}{self!r}{self.invitation}".encode()).hexdigest()[:16]


def shared_of(ids: Sequence[int]) -> Shared | None:
    """Summarises those of these results that may still be shown, or gives None."""
    rows = Result.objects.filter(NOT_SUSPENDED, pk__in=ids, hidden=False)
    results = [result for result in rows.select_related("player__user") if result.finished]
    results.sort(key=lambda result: ids.index(result.pk))
    unwanted = dictionary_now().unwanted
    summaries = [games.get(result.game).summary(result, unwanted) for result in results]
    if not any(summaries):
        return None
    day = results[0].day or day_of(results[0].started_at)
    return Shared(
        _name(results), dateformat.format(day, _("j F Y")), tuple(filter(None, summaries))
    )


def _name(results: Sequence[Result]) -> str:
    """Returns the players' one name, if any. After a logout, a day can mix guest and account."""
    user, *others = {result.player.user for result in results}
    if others or not user:
        return ""
    name = shown_name(user.username, user.name_hidden, dictionary_now().blocked)
    return "" if name in (ANONYMOUS, HIDDEN) else name


def day_text(day: date, played: Mapping[str, Result], unwanted: Set[str]) -> str:
    """Returns the share text of all that was finished on a day: empty until a game is."""
    offered = games.switched_on(games.with_modes())
    finished = [one for game in offered if (one := played.get(game)) and one.finished]
    if not finished:
        return ""
    heading = f"{branding.current().name} #{daily_number(day)}"
    lines = (games.get(result.game).share_line(result, unwanted) for result in finished)
    return "\n".join([heading, *lines, link_to(finished, reverse("home"))])
