"""The day on which a player first hit each card, found without reading all their rolls."""

import json
from datetime import date

from django.db.models import QuerySet

from accounts import results
from accounts.digests import digest
from accounts.models import Player, Result
from rolls.models import KEY, Roll, key_of
from wordgames import sql

_EARLIER = f"""
    SELECT 1 FROM {Player._meta.db_table} player WHERE id = %s AND (lent <> '[]' OR EXISTS (
        SELECT 1 FROM {Result._meta.db_table}
        WHERE player_id = player.id AND game = %s AND slot < %s
    ))
"""


def first_days(player: Player | None) -> dict[str, date]:
    """Returns the days by the cards' keys."""
    held = results.held_by(player).filter(game=KEY)
    text = digest(player, "cards", held, _with_rolls) if player else ""
    return {key: date.fromisoformat(day) for key, day in json.loads(text or "{}").items()}


def new_cards(roll: Roll) -> set[str]:
    """Returns the keys of its cards that no earlier roll of its owner's had hit."""
    owner = roll.result.player_id
    if not sql.rows(_EARLIER, owner, KEY, roll.day.isoformat()):
        return roll.card_keys
    firsts = first_days(Player.objects.filter(pk=owner).first())  # It may just have gone.
    return {key for key in roll.card_keys if firsts.get(key, roll.day) >= roll.day}


def _with_rolls(text: str, more: QuerySet[Result]) -> str:
    firsts: dict[str, str] = json.loads(text or "{}")
    for day, cards in Roll.objects.filter(result__in=more).values_list("result__day", "cards"):
        for key in map(key_of, cards):
            firsts[key] = min(str(day), firsts.get(key, str(day)))
    return json.dumps(firsts)
