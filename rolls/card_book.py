"""The card book: every card in the game, and which of them a player's rolls have hit."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import groupby

from django.core.cache import cache
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rolls.engine.card import Card
from rolls.engine.cards import CARDS
from rolls.engine.relatives import look_up
from rolls.engine.word import Word
from rolls.hand import RARE_MULTIPLIER, Match, match_of
from rolls.models import Roll
from rolls.scoring import Scorer
from rolls.wording import CARD_GRADES
from wordgames.core.graph import WordGraph
from wordgames.lexicon.blocks import digest_of, masked
from wordgames.web.tags import thousands

# Each grade of card with the one-in-so-many words at which it starts, rarest first.
GRADES = {"Mythic": 2000, "Epic": 300, "Rare": 50, "Uncommon": 8, "Common": 0}
KEPT_SECONDS = 3600


@dataclass
class Find:
    """The first roll that hit a card, and how many have."""

    word: str
    day: date
    rolls: int = 0


@dataclass(frozen=True)
class Entry:
    card: Card
    multiplier: int
    words: int  # that hit it
    share: float  # of the whole list
    example: Match | None
    find: Find | None
    uncollected_html: str = ""  # as everyone who lacks the card sees it

    @property
    def name(self) -> str:
        return _(self.card.name)

    @property
    def one_in(self) -> int:
        return round(1 / self.share)

    @property
    def odds(self) -> str:
        if self.share > 0.25:  # "1 in 1" would say nothing of a card that most words hit.
            return _("%(share)s of words") % {"share": f"{self.share:.0%}"}
        return _("1 in %(many)s words") % {"many": thousands(self.one_in)}

    @property
    def grade(self) -> str:
        return next(grade for grade, least in GRADES.items() if self.one_in >= least)

    @property
    def grade_name(self) -> str:
        return str(CARD_GRADES[self.grade])

    @property
    def foil(self) -> bool:
        return self.multiplier >= RARE_MULTIPLIER


@dataclass(frozen=True)
class Chapter:
    name: str
    entries: list[Entry]

    @property
    def collected(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.find]

    @property
    def missing(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.find]

    @property
    def rarest(self) -> Entry | None:
        return min(self.collected, key=lambda entry: entry.words, default=None)

    @property
    def likeliest(self) -> Entry | None:
        return max(self.missing, key=lambda entry: entry.words, default=None)

    @property
    def families(self) -> list["Chapter"]:
        groups = groupby(self.entries, lambda entry: entry.card.family)
        return [Chapter(family, list(entries)) for family, entries in groups]


def finds_of(rolls: Iterable[Roll], blocked: Set[str]) -> dict[str, Find]:
    """Returns the first find of each card, by key. The rolls must come oldest first."""
    finds: dict[str, Find] = {}
    for roll in rolls:
        for key in roll.card_keys:
            finds.setdefault(key, Find(masked(roll.word, blocked), roll.day)).rolls += 1
    return finds


def open_book(scorer: Scorer, rude: Set[str], finds: dict[str, Find]) -> Chapter:
    """Opens a player's book. What is the same for everyone is cached, and a block acts at once."""
    cards = [card for card in CARDS if card.key in scorer.census.multipliers]
    key = (
        f"cards:{scorer.edition_id}:{get_language()}:{digest_of(scorer.blocked)}:{digest_of(rude)}"
    )
    common: dict[str, tuple[Match | None, str]] | None = cache.get(key)
    if common is None:
        unwanted = scorer.blocked | rude
        common = {card.key: _common_part(card, scorer, unwanted) for card in cards}
        cache.set(key, common, KEPT_SECONDS)
    entries = [_entry(card, scorer, finds.get(card.key), *common[card.key]) for card in cards]
    return Chapter("The card book", entries)


def _entry(
    card: Card, scorer: Scorer, find: Find | None, example: Match | None, html: str = ""
) -> Entry:
    census = scorer.census
    words = census.counts[card.key]
    share = words / census.words
    return Entry(card, census.multipliers[card.key], words, share, example, find, html)


def _common_part(card: Card, scorer: Scorer, unwanted: Set[str]) -> tuple[Match | None, str]:
    example = _example(card, scorer, unwanted)
    context = {"entry": _entry(card, scorer, None, example)}
    return example, render_to_string("rolls/_entry.html", context)


def _example(card: Card, scorer: Scorer, unwanted: Set[str]) -> Match | None:
    """Picks a card's first example that today's dictionary bears out, and that is fit to show."""
    for text in card.examples.split():
        if text in unwanted or not scorer.knows(text):
            continue
        hits = card.find(_word(text, scorer.graph, scorer.blocked, scorer.origins.of(text)))
        fit = [hit for hit in hits if not any(name in unwanted for name in hit.names)]
        if fit:
            return match_of(fit[0], text, unwanted)
    return None


@lru_cache(maxsize=2 * len(CARDS))  # Finding relatives is most of the page's work.
def _word(text: str, graph: WordGraph, blocked: frozenset[str], origins: tuple[str, ...]) -> Word:
    return look_up(text, graph, blocked, origins)
