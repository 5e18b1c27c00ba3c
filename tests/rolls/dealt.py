"""Dealing a chosen word."""

from hashlib import sha256
from unittest.mock import patch

from django.utils import timezone

from accounts.models import Player
from rolls import dealing


def next_word(word):
    return patch("rolls.dealing.draw", return_value=word)


def deal_to_browser(page, word):
    """Save a roll for a real browser, whose server this process can't patch."""
    token = next(one["value"] for one in page.context.cookies() if one["name"] == "browser")
    player = Player.objects.create(browser=sha256(token.encode()).hexdigest())
    with next_word(word):
        return dealing.deal(player, timezone.now())[0]
