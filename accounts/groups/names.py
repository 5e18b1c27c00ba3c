"""The names of groups and members, in any script: which may be taken, and how one is shown."""

import re
import unicodedata
from collections.abc import Set
from hashlib import sha256

from django.utils.translation import gettext as _

from accounts import usernames
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.errors import Refused

# These reorder whatever text follows. The plain right-to-left mark does no harm, and stays.
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Variation selectors, and the letters and signs that draw nothing.
_BLANK = re.compile("[\ufe00-\ufe0f\u034f\u115f\u1160\u2800\u3164\uffa0]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def checked(typed: str, longest: int, *, screened: bool = True) -> str:
    """Returns a typed name made tidy, or refuses it with the reason."""
    name = " ".join(_OVERRIDES.sub("", unicodedata.normalize("NFC", typed)).split())
    if not _visible(name):
        raise Refused(400, _("Type a name."))
    if len(name) > longest:
        fault = _("A name has %(least)s to %(most)s characters, and this has %(count)s.")
        raise Refused(400, fault % {"least": 1, "most": longest, "count": len(name)})
    if any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
        raise Refused(400, _("That name holds a control character. Type it again."))
    if screened and _is_blocked(name, blocked_now()):
        raise Refused(400, _("That name holds a blocked word, or looks like one. Choose another."))
    return name


def key_of(name: str) -> str:
    """Returns a key that is the same whatever the case, the width or the invisible marks."""
    return sha256(_visible(name).casefold().encode()).hexdigest()


def shown(name: str, blocked: Set[str]) -> str:
    """Returns the name, or dots if a word of it has been blocked since."""
    return "•••" if _is_blocked(name, blocked) else name


def isolated(name: str) -> str:
    """Wraps a right-to-left name for plain text, so that it can't reorder what is beside it."""
    reorders = any(unicodedata.bidirectional(sign) in _RIGHT_TO_LEFT for sign in name)
    return f"\u2068{name}\u2069" if reorders else name


def _visible(name: str) -> str:
    signs = _BLANK.sub("", unicodedata.normalize("NFKC", name))
    return " ".join("".join(sign for sign in signs if unicodedata.category(sign) != "Cf").split())


def _is_blocked(name: str, blocked: Set[str]) -> bool:
    return usernames.is_blocked(re.sub(r"\W", "_", _visible(name))[:80], frozenset(blocked))
