"""Template tags for any page: `{% load site %}`."""

from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse, translate_url
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import get_language, pgettext_lazy

from wordgames import site_days
from wordgames.core.vocabulary import Tier
from wordgames.web import branding, site_settings
from wordgames.web.days import zone_name
from wordgames.web.default_language import choosing
from wordgames.web.dictionary import is_spelling
from wordgames.web.phrases import grouped

register = template.Library()

FAMILIARITY = {
    Tier.COMMON: pgettext_lazy("how well known a word is", "everyday"),
    Tier.UNCOMMON: pgettext_lazy("how well known a word is", "familiar"),
    Tier.RARE: pgettext_lazy("how well known a word is", "unusual"),
    Tier.EPIC: pgettext_lazy("how well known a word is", "obscure"),
    Tier.LEGENDARY: pgettext_lazy("how well known a word is", "arcane"),
}


@register.inclusion_tag("_countdown.html")
def countdown(label: str) -> dict[str, Any]:
    """Shows the time left of the site's day. A script keeps it ticking and adds the local time."""
    now = timezone.now()
    midnight = site_days.current().next_midnight(now)
    seconds = int((midnight - now).total_seconds())
    left = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return {
        "label": label,
        "midnight": midnight.isoformat(),
        "seconds": seconds,
        "left": left,
        "time": f"{midnight.astimezone(site_days.current().zone):%H:%M}",  # Clocks may skip 00:00.
        "zone": zone_name(),
    }


register.simple_tag(zone_name)
register.filter(choosing)


@register.filter
def thousands(number: int) -> str:
    """Writes a number as 1,234,567, exact at any size. Spanish has spaces for the commas."""
    return grouped(int(number))


@register.filter
def duration(seconds: int) -> str:
    """Writes seconds as 3:07, or 1:03:07."""
    minutes, rest = divmod(int(seconds), 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{hours}:{rest:02}"


@register.filter
def card_link(word: str, look_up: str = "") -> str:
    """Links a word to its discovery card. A masked word or a phrase stays plain text."""
    if not is_spelling(word):
        return word
    link = '<a class="word" href="{0}{1}/" lang="en" translate="no" data-card>{1}</a>'
    return format_html(link, look_up or reverse("look-up"), word)


@register.simple_tag
def site_is_private() -> bool:
    return bool(settings.SITE_PRIVATE)


@register.simple_tag
def default_language() -> str:
    return site_settings.current().language


@register.simple_tag(takes_context=True)
def other_language(context: template.Context) -> dict[str, str]:
    """Describes the site's other language: its code and name, and the page's address."""
    code, name = next(each for each in settings.LANGUAGES if each[0] != get_language())
    request = context.get("request")  # An error page has none.
    here = request.get_full_path() if request else reverse("home")
    return {"code": code, "name": name, "address": choosing(translate_url(here, code), code)}


@register.simple_tag
def current_brand() -> branding.Brand:
    """A tag and not a context processor, since error pages and mail have no request."""
    return branding.current()


@register.filter
def familiarity(tier: int) -> str:
    """Names a word's tier, in words that no roll's tier shares."""
    return str(FAMILIARITY[Tier(tier)])
