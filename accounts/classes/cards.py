"""A pupil's login card. Its code gives the cookie by which their player is known, as a guest is."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from django.conf import settings
from django.urls import reverse
from django.utils.crypto import salted_hmac

from accounts.groups.invitations import SIGNS
from accounts.models import Player, Pupil
from wordgames.web.dictionary import dictionary_now

CODE_LENGTH = 12  # 60 bits
COOKIE_START = "pupil-"  # So that no other visitor costs a look-up.


def new_card() -> str:
    """Draws a card whose code spells nothing rude."""
    unwanted = dictionary_now().unwanted
    while True:
        code = code_of(card := secrets.token_hex(16)).lower()
        if not any(word in code for word in unwanted):
            return card


def code_of(card: str) -> str:
    """Only the site can derive it, so a teacher can print a card again though no code is stored."""
    digest = salted_hmac("pupil's card", card, algorithm="sha256").digest()
    return "".join(SIGNS[byte % len(SIGNS)] for byte in digest[:CODE_LENGTH])


def spoken(code: str) -> str:
    return "-".join(code[at : at + 4] for at in range(0, CODE_LENGTH, 4))


def link_for(code: str) -> str:
    """The code is in the query, which the site never logs."""
    return settings.SITE_URL + reverse("pupil", query={"code": code})


def cookie_for(code: str) -> str:
    digest = urlsafe_b64encode(sha256(code.encode()).digest()).decode()
    return (COOKIE_START + digest)[:43]


def browser_for(code: str) -> str:
    return sha256(cookie_for(code).encode()).hexdigest()


def pupil_at(browser: str) -> Pupil | None:
    return (
        Pupil.objects.select_related("player", "school_class")
        .filter(player__browser=browser)
        .first()
    )


def replace(pupil: Pupil) -> None:
    """Gives a new card, which logs the old one out everywhere."""
    pupil.card = new_card()
    pupil.save(update_fields=["card"])
    current_code(pupil)


def current_code(pupil: Pupil) -> str:
    """Returns the code to print. If the site's key has changed, it now replaces the old one."""
    code = code_of(pupil.card)
    if pupil.player.browser != (browser := browser_for(code)):
        Player.objects.filter(pk=pupil.player_id).update(browser=browser)
    return code
