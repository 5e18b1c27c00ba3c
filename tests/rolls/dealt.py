"""Dealing a chosen word."""

from contextlib import contextmanager
from hashlib import sha256
from unittest.mock import patch

from django.utils import timezone

from accounts.models import Player
from rolls import dealing
from wordgames.core.origins import Origins


@contextmanager
def next_word(word):
    """It comes without origins, so that its score is the one that the spelling cards give."""
    with (
        patch("rolls.dealing.draw", return_value=word),
        patch.object(Origins, "of", return_value=()),
    ):
        yield


def deal_to_browser(page, word):
    """Save a roll for a real browser, whose server this process can't patch."""
    token = next(one["value"] for one in page.context.cookies() if one["name"] == "browser")
    player = Player.objects.create(browser=sha256(token.encode()).hexdigest())
    with next_word(word):
        return dealing.deal(player, timezone.now())[0]
