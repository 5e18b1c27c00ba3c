"""Members' reactions to today's results: one of six emoji each, so there is nothing to moderate."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from accounts.groups.seasons import results_in
from accounts.models import Member, Reaction
from wordgames import site_days
from wordgames.web.errors import Refused

EMOJI = {
    "👏": pgettext_lazy("a reaction", "Well done"),
    "🔥": pgettext_lazy("a reaction", "On fire"),
    "😮": pgettext_lazy("a reaction", "Wow"),
    "😂": pgettext_lazy("a reaction", "Ha ha"),
    "💪": pgettext_lazy("a reaction", "Keep going"),
    "❤️": pgettext_lazy("a reaction", "Love it"),
}


def react(member: Member, result_id: int, emoji: str, day: date) -> None:
    """Sets a member's reaction, or with no emoji takes it back. Their group must be locked."""
    if emoji and emoji not in EMOJI:
        raise Refused(400, _("React with one of: %(emoji)s") % {"emoji": " ".join(EMOJI)})
    # Yesterday's too, for a page that was left open over midnight.
    yesterday = site_days.current().day_before(day)
    recent = results_in([member.group], day__gte=yesterday, finished_at__lte=timezone.now())
    if not recent.filter(pk=result_id).exists():
        raise Refused(404, _("That result is no longer on the table."))
    if emoji:
        Reaction.objects.update_or_create(
            member=member, result_id=result_id, defaults={"emoji": emoji}
        )
    else:
        Reaction.objects.filter(member=member, result=result_id).delete()


def tallies(
    viewer: Member, result_ids: Iterable[int]
) -> tuple[dict[int, Counter[str]], dict[int, str]]:
    """Counts the group's reactions to each result, and says which is the viewer's own."""
    rows = Reaction.objects.filter(member__group=viewer.group_id, result__in=list(result_ids))
    counted = rows.values_list("result", "emoji").annotate(
        Count("pk"), own=Count("pk", filter=Q(member=viewer))
    )
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    own = {}
    for result_id, emoji, count, is_own in sorted(counted):
        counts[result_id][emoji] = count
        if is_own:
            own[result_id] = emoji
    return counts, own
