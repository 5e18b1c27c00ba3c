"""Usernames: which may be taken, how one is shown, and which have a public page."""

import re
from collections.abc import Set
from functools import cache, lru_cache

from django.db import IntegrityError, transaction
from django.db.models.functions import Lower

from accounts.models import User
from accounts.username_filter import holds_blocked_word
from wordgames.core.days import FIRST_DAY
from wordgames.core.graph import WordGraph
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now

ANONYMOUS, HIDDEN = "Anonymous", "Hidden player"
SHORTEST, LONGEST = 3, 20


class BadName(ValueError):
    """A username that can't be taken. The message is for the player."""


def shown_name(username: str | None, name_hidden: bool, blocked: Set[str]) -> str:
    if not username:
        return ANONYMOUS
    return HIDDEN if name_hidden or _is_blocked(username, frozenset(blocked)) else username


def is_well_formed(name: str) -> bool:
    return bool(re.fullmatch(rf"\w{{{SHORTEST},{LONGEST}}}", name, re.ASCII))


def account_named(name: str) -> User | None:
    """Finds the account with this username, in any letter case, unless it is suspended."""
    if not is_well_formed(name):
        return None
    # Lower(), not iexact, because that is what the unique index holds.
    accounts = User.objects.alias(lowered=Lower("username"))
    return accounts.filter(lowered=name.lower(), is_active=True).first()


def rename(user: User, name: str) -> None:
    _check(name)
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(username=name)
    except IntegrityError:
        raise BadName(f"{name} is taken. Try another.") from None
    user.username = name


def _check(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        raise BadName(f"A name has {SHORTEST} to {LONGEST} characters, and this has {len(name)}.")
    if other := re.search(r"\W", name, re.ASCII):
        what = "a space" if other[0].isspace() else f"“{other[0]}”"
        raise BadName(f"A name can’t have {what}. Use letters from A to Z, digits or underscores.")
    if _bare(name) in (_bare(ANONYMOUS), _bare(HIDDEN)):
        raise BadName("The leaderboards use that label. Choose another name.")
    if _is_blocked(name, blocked_now()):
        raise BadName("That name holds a blocked word, or looks like one. Choose another.")


def _bare(name: str) -> str:
    return re.sub("[_ ]", "", name.lower()).translate(str.maketrans("01345", "oieas"))


@lru_cache(maxsize=1024)
def _is_blocked(name: str, blocked: frozenset[str]) -> bool:
    return holds_blocked_word(name, blocked, lambda word: word in _ordinary_words())


@cache
def _ordinary_words() -> WordGraph:
    """Returns the first edition's words, so that no later edit makes a fine name blocked."""
    return editions.vocabulary(editions.edition_on(FIRST_DAY)).accepted


def has_page(user: User, blocked: Set[str]) -> bool:
    named = shown_name(user.username, user.name_hidden, blocked) == user.username
    return named and user.is_active and not user.page_hidden


def owner_of_page(name: str, blocked: Set[str]) -> User | None:
    """Finds a public page's account. An unknown name and a hidden page both give None."""
    user = account_named(name)
    return user if user and has_page(user, blocked) else None
