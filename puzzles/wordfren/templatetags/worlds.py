"""Template tags about worlds. They fetch what they show, as any round's page may use them."""

from typing import Any

from django import template
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from puzzles.letters import masked_text
from puzzles.wordfren import worlds
from puzzles.wordfren.engine import world_boards
from puzzles.wordfren.engine import worlds as rules
from puzzles.wordfren.engine.goals import Goal
from puzzles.wordfren.models import Round
from puzzles.wordfren.wording import world_text
from wordgames.lexicon.blocks import masked
from wordgames.web.family_mode import hidden_now

register = template.Library()

LOOKS = tuple(world_boards.LOOKS)
_GOALS = {
    Goal.SCORE: pgettext_lazy("a board’s goal", "Beat the clock"),
    Goal.WORDS: pgettext_lazy("a board’s goal", "Word hunt"),
    Goal.MARKED: pgettext_lazy("a board’s goal", "Clear the gems"),
    Goal.TEN: pgettext_lazy("a board’s goal", "Ten words"),
}
_TWISTS = {
    "drift": gettext_lazy("Drift: a combo lasts for six seconds, not three."),
    "gold": gettext_lazy("Gold: a word with the golden letter goes straight to ×3."),
    "chain": gettext_lazy("Chain: up to four cascades in a row, worth 300 to 1,200 extra each."),
    "long": gettext_lazy("Tall order: a word needs four letters or more."),
}


@register.filter
def look(slug: str) -> str:
    """Picks a world's look, from its slug or the name of one of its boards."""
    return world_boards.look_of(slug.partition("/")[0])


@register.filter
def goal_at(number: int) -> str:
    return world_boards.GOALS[number - 1].value


@register.filter
def goal_name(goal: str) -> str:
    return str(_GOALS[Goal(goal)])


@register.filter
def twist_of(slug: str) -> str:
    return world_boards.LOOKS[look(slug)]


@register.filter
def twist_text(twist: str) -> str:
    return str(_TWISTS.get(twist, ""))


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
    points, needed = worlds.reached_by(round_), round_.puzzle.stars
    stars = rules.stars_for(points, needed)
    floor, ceiling = [0, *needed][min(stars, 2)], needed[min(stars, 2)]
    return {
        "stars": stars,
        "short": max(ceiling - points, 0),
        "gained": min(points, ceiling) - floor,
        "span": ceiling - floor,
    }


@register.simple_tag
def hunted_words(round_: Round) -> list[tuple[str, bool]]:
    """Lists a word hunt's words, and whether each has cleared."""
    hidden, cleared = hidden_now(), round_.state["cleared"]
    return [
        (masked(word, hidden), word in cleared) for word, _cells in sorted(round_.puzzle.planted)
    ]


@register.simple_tag
def world_after(round_: Round) -> dict[str, Any]:
    """Returns where the round's player stands in its world, and what the round changed."""
    slug, number = rules.place_of(round_.puzzle.name)
    player = round_.result.player
    now, then = worlds.journey(player), worlds.journey(player, before=round_.result.started_at)
    if slug not in now:
        return {}
    _, following = worlds.neighbours(now, slug)
    earlier = then[slug].stops[number - 1] if slug in then else worlds.Stop(number)
    land, points = now[slug], worlds.points_of(round_)
    best = land.stops[number - 1]
    return {
        "land": land,
        "following": following,
        "unlocked": following and following.is_open and not then[following.world.slug].is_open,
        "new_best": earlier.points and earlier != best and points == best.points,
        "next_number": number + 1 if number < rules.BOARDS else None,
        "to_pass": rules.STARS_TO_PASS,
    }
