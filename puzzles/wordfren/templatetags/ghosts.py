"""Template tags about races: `{% load ghosts %}`."""

import json
from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.players import current_player
from puzzles.wordfren import races, rounds, spoilers
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Round
from puzzles.wordfren.wording import points_text
from wordgames import sql
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import masked
from wordgames.web.family_mode import hidden_now

register = template.Library()
MOST_ON_RESULT, MOST_ON_HOME = 40, 3  # A class fits on a result.
NEWS_FOR = timedelta(days=7)


@register.simple_tag
def race_so_far(round_: Round, state: State, elapsed: int) -> dict[str, Any] | None:
    """Returns the state of a race in numbers only: a word of the ghost's would be a hint."""
    ghost = round_.ghost_id and races.ghost_of(round_.ghost_id, round_.result.player, hidden_now())
    if not ghost:
        return None
    total = ghost.total_at(elapsed if round_.clock_ms else state.words)
    pace = json.dumps(ghost.pace, separators=(",", ":"))
    return _lead(ghost, total, state.total) | {"pace": pace, "total": total}


@register.simple_tag
def race_result(round_: Round) -> dict[str, Any] | None:
    blocked, player = hidden_now(), round_.result.player
    ghost = round_.ghost_id and races.ghost_of(round_.ghost_id, player, blocked)
    if not ghost:
        return None
    state = State.from_json(round_.state)
    unwanted = editions.vocabulary(round_.puzzle.edition_id).rude | blocked
    moves = [
        {
            "words": [masked(clear.word, unwanted) for clear in outcome.clears],
            "points": outcome.points,
            "shared": outcome.word in state.cleared and outcome.word not in unwanted,
        }
        for _ms, outcome in (ghost.words if spoilers.may_see(player, round_.puzzle) else [])
    ]
    return _lead(ghost, ghost.points, state.total) | {
        "points": ghost.points,
        "own_points": state.total,
        "moves": moves,
        "any_shared": any(move["shared"] for move in moves),
    }


@register.simple_tag
def challenge_text(round_: Round) -> str:
    """Returns the invitation to race a round: empty if it can't be raced or has no points."""
    points = round_.result.facts["points"]
    if not points or not races.may_be_raced(round_):
        return ""
    link = settings.SITE_URL + reverse("wordfren-race", args=[round_.pk])
    text = _("I made %(points)s on %(board)s. Race my ghost:")
    return text % {"points": points_text(points), "board": round_.puzzle.shown_title} + f"\n{link}"


@register.simple_tag
def races_against(round_: Round) -> dict[str, Any]:
    # Few rounds are raced, and the whole question takes ten times as long to build.
    if not sql.rows(
        f"SELECT 1 FROM {Round._meta.db_table} WHERE ghost_id = %s LIMIT 1", round_.pk.hex
    ):
        return {}
    found = races.against(Round.objects.filter(pk=round_.pk), round_.result.player)
    return _listed(found, MOST_ON_RESULT)


@register.simple_tag
def recent_races(request: HttpRequest) -> dict[str, Any]:
    """Lists the last week's races against any round of the player's."""
    player = current_player(request)
    if not player:
        return {}
    found = races.against(rounds.rounds_of(player), player)
    return _listed(found.filter(result__finished_at__gt=timezone.now() - NEWS_FOR), MOST_ON_HOME)


def _listed(found: QuerySet[Round], most: int) -> dict[str, Any]:
    shown = list(found[:most])
    if not shown:
        return {}
    blocked, more = hidden_now(), found.count() - most if len(shown) == most else 0
    return {"races": [races.race_of(each, blocked) for each in shown], "more": more}


def _lead(ghost: races.Ghost, theirs: int, own: int) -> dict[str, Any]:
    finish, lead = max(ghost.points, own, 1), own - theirs
    return {"name": ghost.name, "finish": finish, "lead": lead, "gap": abs(lead)}
