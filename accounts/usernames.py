"""Usernames: which may be taken, how one is shown, and which have a public page."""

import re
import unicodedata
from collections.abc import Set
from functools import cache, lru_cache
from typing import cast

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.models.players import NAME_KEY
from accounts.username_filter import holds_blocked_word
from wordgames.core.days import FIRST_DAY
from wordgames.core.vocabulary import Vocabulary
from wordgames.installation import ASSETS
from wordgames.lexicon import editions
from wordgames.lexicon.blocks import blocked_now

# Lazy, so that each equals what `shown_name` gives in the language of the moment.
ANONYMOUS, HIDDEN = cast(str, gettext_lazy("Anonymous")), cast(str, gettext_lazy("Hidden player"))
SHORTEST, LONGEST = 3, 20
# Latin letters that Unicode doesn't take apart into a plain letter and an accent.
_SPELLED_OUT = str.maketrans(
    dict(zip("ĐđÐðĦħıŁłØø", "DdDdHhiLlOo", strict=True))
    | {"Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "ß": "ss", "Þ": "Th", "þ": "th"}
)


class BadName(ValueError):
    """A username that can't be taken. The message is for the player."""


def shown_name(username: str | None, name_hidden: bool, blocked: Set[str]) -> str:
    if not username:
        return str(ANONYMOUS)
    return str(HIDDEN) if name_hidden or is_blocked(username, frozenset(blocked)) else username


def is_well_formed(name: str) -> bool:
    name = unicodedata.normalize("NFC", name)
    return SHORTEST <= len(name) <= LONGEST and all(map(_is_allowed, name))


def account_named(name: str) -> User | None:
    """Finds the account with this username, whatever its case and accents, unless suspended."""
    if not is_well_formed(name):
        return None
    accounts = User.objects.alias(key=NAME_KEY)
    return accounts.filter(key=_plain(name).lower(), is_active=True).first()


def rename(user: User, name: str) -> None:
    name = unicodedata.normalize("NFC", name)
    _check(name)
    plain = None if name.isascii() else _plain(name)
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(username=name, plain_name=plain)
    except IntegrityError:
        raise BadName(_("%(name)s is taken. Try another.") % {"name": name}) from None
    user.username, user.plain_name = name, plain


def _check(name: str) -> None:
    if not SHORTEST <= len(name) <= LONGEST:
        fault = _("A name has %(least)s to %(most)s characters, and this has %(count)s.")
        raise BadName(fault % {"least": SHORTEST, "most": LONGEST, "count": len(name)})
    if any(map(str.isspace, name)):
        raise BadName(_("A name can’t have a space. Use Latin letters, digits or underscores."))
    if others := [sign for sign in name if not _is_allowed(sign)]:
        fault = _("A name can’t have “%(sign)s”. Use Latin letters, digits or underscores.")
        raise BadName(fault % {"sign": others[0]})
    if _bare(name) in _labels():
        raise BadName(_("The leaderboards use that label. Choose another name."))
    if is_blocked(name, blocked_now()):
        raise BadName(_("That name holds a blocked word, or looks like one. Choose another."))


def _is_allowed(sign: str) -> bool:
    return bool(re.fullmatch(r"\w+", _plain(sign), re.ASCII))


def _plain(name: str) -> str:
    """Returns the name without its accents."""
    signs = unicodedata.normalize("NFD", name).translate(_SPELLED_OUT)
    return "".join(sign for sign in signs if not unicodedata.combining(sign))


def _bare(name: str) -> str:
    return re.sub("[_ ]", "", _plain(name).lower()).translate(str.maketrans("01345", "oieas"))


def _labels() -> set[str]:
    labels: set[str] = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            labels |= {_bare(str(ANONYMOUS)), _bare(str(HIDDEN))}
    return labels


@lru_cache(maxsize=1024)
def is_blocked(name: str, blocked: frozenset[str]) -> bool:
    """Whether a name holds a blocked or rude word, however it is spelled."""
    words = _first_edition()
    # The lists keep ñ, which tells some rude words from innocent ones.
    spellings = {_plain(name), "".join(sign if sign in "Ññ" else _plain(sign) for sign in name)}
    return any(
        holds_blocked_word(one, blocked | words.rude, words.accepted.__contains__, _real_names())
        for one in spellings
    )


@cache
def _first_edition() -> Vocabulary:
    """Returns the first edition's words, so that only a block can make a fine name blocked."""
    return editions.vocabulary(editions.edition_on(FIRST_DAY))


@cache
def _real_names() -> frozenset[str]:
    return frozenset((ASSETS / "data" / "real-names.txt").read_text("utf-8").splitlines()[1:])


def has_page(user: User, blocked: Set[str]) -> bool:
    named = shown_name(user.username, user.name_hidden, blocked) == user.username
    return named and user.is_active and not user.page_hidden


def owner_of_page(name: str, blocked: Set[str]) -> User | None:
    """Finds a public page's account. An unknown name and a hidden page both give None."""
    user = account_named(name)
    return user if user and has_page(user, blocked) else None
