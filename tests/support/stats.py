"""Finished dailies, for tests of statistics."""

from datetime import timedelta

from django.utils import timezone

from accounts import results
from accounts.models import Player
from wordgames.web.days import today

_ROUND = {"points": 900, "words": 12, "rating": 5400}
FACTS = {
    "wordfren": _ROUND,
    "untimed": _ROUND,
    "wordsearch": {"theme": "Seabirds", "difficulty": "easy", "seconds": 95, "hints": 1},
    "roll": {"word": "quartz", "tier": "Rare", "beats": 80},
}


def played(user, game, *days_ago, score=500, **facts):
    player, _ = Player.objects.get_or_create(user=user)
    facts = FACTS[game] | facts
    made = []
    for ago in days_ago:
        day = today() - timedelta(ago)
        slot = f"{day}{facts.get('difficulty', '')}"
        values = {"day": day, "score": score, "facts": facts, "finished_at": timezone.now()}
        made.append(results.begin(player, game, slot, **values)[0])
    return made
