"""Friends, and results for them to compare."""

from django.utils import timezone

from accounts.models import Friendship, Player, Result
from wordgames.web.days import today

FACTS = {
    "wordfren": {"points": 1250, "words": 9},
    "wordsearch": {"theme": "Volcanoes", "difficulty": "hard", "seconds": 187, "hints": 1},
    "roll": {"word": "kayak", "tier": "Rare", "beats": 91.5},
}


def befriend(sender, receiver):
    return Friendship.objects.create(sender=sender, receiver=receiver, accepted_at=timezone.now())


def played(user, game, score=0, facts=None, **fields):
    return Result.objects.create(
        player=Player.objects.get_or_create(user=user)[0],
        game=game,
        score=score,
        facts=FACTS[game] | (facts or {}),
        **{"day": today(), "finished_at": timezone.now()} | fields,
    )
