"""A saved roll laid out for showing: cards grouped, ordered and timed, blocked words masked."""

from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil
from operator import attrgetter

from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from rolls.engine.card import Card, Hit
from rolls.engine.cards import CARDS, ORIGIN_CARDS
from rolls.engine.score import ScoredCard
from rolls.models import Roll
from wordgames.lexicon.blocks import masked
from wordgames.web.dictionary import dictionary_now

MOST_TILES_ACROSS = 13
RARE_MULTIPLIER = 6

_CARDS = {card.key: card for card in CARDS}
_LANGUAGE_CARDS = {card.key for card in ORIGIN_CARDS if card.key.startswith("From ")}
# How long each card of a reveal stays on the table, in milliseconds.
ALL_CARDS = 12_000  # shared out among a hand's cards, within the two bounds below
SHORTEST_HOLD, LONGEST_HOLD = 800, 1_700
RARE_EXTRA = 700
ALL_MATCHES = 1_700  # shared out among one card's matches
SHORTEST_STEP, LONGEST_STEP = 130, 480


@dataclass(frozen=True)
class Match:
    lit: tuple[int, ...]
    spelling: list[tuple[str, bool]]  # the word in stretches, each lit or not
    names: list[str]
    note: str
    total: int  # the score so far, with this match

    @property
    def word(self) -> str:
        return "".join(letters for letters, _lit in self.spelling)

    @property
    def spells_its_name(self) -> bool:
        return self.names == [letters for letters, lit in self.spelling if lit]


@dataclass(frozen=True)
class Play:
    """A card with all of its matches, of which a missed card has none."""

    name: str
    description: str
    family: str  # in English, since it names a colour too
    multiplier: int
    matches: list[Match]
    key: str = ""  # none for the length

    @property
    def rare(self) -> bool:
        return self.multiplier >= RARE_MULTIPLIER

    @property
    def bare(self) -> bool:
        """Whether it has only its name and rule to show."""
        return not any(match.names or match.note for match in self.matches)

    @property
    def worth(self) -> int:
        """What all of its matches multiply the score by."""
        return int(self.multiplier ** len(self.matches))


@dataclass(frozen=True)
class Hand:
    roll: Roll
    word: str
    withdrawn: bool  # its word has been blocked since
    plays: list[Play]  # the length, then the cards from the least valuable up
    missed: list[Play]

    @property
    def cards_hit(self) -> int:
        """Counts a card once however often it matched, as the card book does."""
        return len(self.roll.card_keys)

    @property
    def deck(self) -> int:
        """How many cards the game had when this was dealt."""
        return self.cards_hit + len(self.missed)

    @property
    def missed_languages(self) -> list[Play]:
        """The missed language cards, kept apart: there are some thirty, and names say it all."""
        return [play for play in self.missed if play.key in _LANGUAGE_CARDS]

    @property
    def missed_others(self) -> list[Play]:
        return [play for play in self.missed if play.key not in _LANGUAGE_CARDS]

    @property
    def paced(self) -> list[tuple[Play, "Pace"]]:
        return [(play, pace_of(play, self)) for play in self.plays]

    @property
    def tile_sum(self) -> int:
        return sum(self.roll.tile_points)

    @property
    def tiles(self) -> list[tuple[str, int | None]]:
        pairs = zip(self.word, self.roll.tile_points, strict=True)
        return [(letter, None if self.withdrawn else points) for letter, points in pairs]

    @property
    def score_size(self) -> str:
        return "huge" if self.roll.score >= 10**12 else "long" if self.roll.score >= 10**8 else ""

    @property
    def across(self) -> int:
        """Tiles to a row, so that a long word breaks evenly."""
        return ceil(len(self.word) / ceil(len(self.word) / MOST_TILES_ACROSS))


def lay_out(roll: Roll, blocked: Set[str], unnamed: Set[str] = frozenset()) -> Hand:
    """Cards count the `unnamed` words that they find, and mask them."""
    hidden = blocked | (unnamed - {roll.word})
    word, withdrawn = masked(roll.word, blocked), roll.word in blocked
    total = sum(roll.tile_points) * roll.length_multiplier
    whole = Match(tuple(range(len(word))), [(word, True)], [], "", total)
    title, rule = _("%(length)s letters") % {"length": len(word)}, _length_rule(len(word))
    plays = [Play(title, rule, gettext_noop("Length"), roll.length_multiplier, [whole])]

    rising = sorted(roll.hits, key=attrgetter("multiplier"))
    for (key, name, multiplier), hits in groupby(rising, attrgetter("key", "name", "multiplier")):
        matches = []
        for hit in hits:
            total *= multiplier
            matches.append(match_of(hit, roll.word, hidden, total))
        plays.append(_play(key, name, multiplier, matches))
    language = get_language()
    missed = [_missed(key, _CARDS.get(key), language) for key in roll.missed]
    return Hand(roll, word, withdrawn, plays, missed)


@lru_cache(maxsize=4 * len(CARDS))  # Most cards miss, and each would be translated again.
def _missed(key: str, card: Card | None, language: str) -> Play:
    return _play(key, key, 1, [])


def hand_of(roll: Roll) -> Hand:
    """The roll as today's lists let it be shown."""
    dictionary = dictionary_now()
    return lay_out(roll, dictionary.blocked, dictionary.vocabulary.unoffered)


def _length_rule(length: int) -> str:
    if length < 9:
        return _("Every letter short of nine doubles the score.")
    return _("Every letter past nine adds one.") if length > 9 else _("Nine letters is par.")


def _play(key: str, name: str, multiplier: int, matches: list[Match]) -> Play:
    if card := _CARDS.get(key):
        return Play(_(card.name), _(card.description), card.family, multiplier, matches, key)
    return Play(name, "", "", multiplier, matches, key)  # An old roll's card has left the game.


def match_of(hit: ScoredCard | Hit, word: str, blocked: Set[str], total: int = 0) -> Match:
    if word in blocked:  # Its anagrams, its parts or its element symbols would give it away.
        return Match(tuple(hit.lit), [], [], "", total)
    # Lit letters would spell a blocked word that lies inside this one.
    lit = tuple(hit.lit) if blocked.isdisjoint(hit.names) else ()
    spelling = [
        ("".join(word[at] for at in places), on)
        for on, places in groupby(range(len(word)), lambda at: at in lit)
    ]
    return Match(lit, spelling, [masked(name, blocked) for name in hit.names], hit.note, total)


@dataclass(frozen=True)
class Pace:
    step: int  # from one match to the next
    hold: int  # after the last


def pace_of(play: Play, hand: Hand) -> Pace:
    """Times a card's reveal: quicker the more there is to show, but longer for a rare card."""
    step = max(SHORTEST_STEP, min(ALL_MATCHES // len(play.matches), LONGEST_STEP))
    hold = max(SHORTEST_HOLD, min(ALL_CARDS // len(hand.plays), LONGEST_HOLD))
    return Pace(step, hold + RARE_EXTRA * play.rare)
