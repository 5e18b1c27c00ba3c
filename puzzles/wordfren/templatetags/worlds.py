"""Template tags about worlds. They fetch what they show, as any round's page may use them."""

from typing import Any
from zlib import crc32

from django import template
from django.utils.translation import pgettext

from puzzles.letters import masked_text
from puzzles.wordfren import worlds
from puzzles.wordfren.engine import worlds as rules
from puzzles.wordfren.models import Round
from puzzles.wordfren.wording import world_text
from wordgames.web.family_mode import hidden_now

register = template.Library()

# Each has a palette in puzzles/wordfren/css/worlds.css and a picture in worlds/_scene.html.
LOOKS = ("meadow", "ocean", "bakery", "jungle", "desert", "peaks", "castle", "city", "space")


@register.filter
def look(slug: str) -> str:
    """Picks a world's look: the one that its slug names, or else one by the slug's hash."""
    named = (part for part in slug.split("-") if part in LOOKS)
    return next(named, LOOKS[crc32(slug.encode()) % len(LOOKS)])


@register.filter
def table_name(table: str) -> str:
    """Names a world's table of letter weights."""
    return {
        "gentle": pgettext("WordFren", "gentle"),
        "mixed": pgettext("WordFren", "mixed"),
        "harsh": pgettext("WordFren", "harsh"),
    }[table]


@register.simple_tag(takes_context=True)
def screened(context: template.Context, text: str) -> str:
    """Translates a title or blurb, and masks any word blocked since it was published."""
    # The bottom of the stack lasts for the whole page, so the list is read once.
    kept: Any = context.render_context.dicts[0]
    if "blocked" not in kept:
        kept["blocked"] = hidden_now()
    return masked_text(world_text(text), kept["blocked"])


@register.simple_tag
def star_goal(round_: Round) -> dict[str, Any]:
    points, needed = worlds.points_of(round_), round_.puzzle.stars
    stars = rules.stars_for(points, needed)
    floor, ceiling = [0, *needed][min(stars, 2)], needed[min(stars, 2)]
    return {
        "stars": stars,
        "short": max(ceiling - points, 0),
        "gained": min(points, ceiling) - floor,
        "span": ceiling - floor,
    }


@register.simple_tag
def world_after(round_: Round) -> dict[str, Any]:
    """Returns where the round's player stands in its world, and what the round changed."""
    slug, number = rules.place_of(round_.puzzle.name)
    player = round_.result.player
    now, then = worlds.journey(player), worlds.journey(player, before=round_.result.started_at)
    if slug not in now:
        return {}
    _, following = worlds.neighbours(now, slug)
    earlier = then[slug].stops[number - 1].points if slug in then else 0
    land, points = now[slug], worlds.points_of(round_)
    return {
        "land": land,
        "following": following,
        "unlocked": following and following.is_open and not then[following.world.slug].is_open,
        "new_best": 0 < earlier < points == land.stops[number - 1].points,
        "next_number": number + 1 if number < rules.BOARDS else None,
        "to_pass": rules.STARS_TO_PASS,
    }
