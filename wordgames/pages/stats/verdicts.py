"""The verdict on a result: how good it was, the player's trend, and a word to learn."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts import games
from accounts.games import Game
from accounts.models import Player, Result
from accounts.plain_queries import dailies_before
from accounts.summaries import Offer, Standing
from wordgames.lexicon.cards import Card
from wordgames.lexicon.models import Theme
from wordgames.pages.stats.badges import Medal, earned_by
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now
from wordgames.web.tags import thousands

PRAISE_FROM = (10, 50, 70, 90)  # the percentages that earn each of `Game.praise` but the first
TREND_PLAYS = 10


class Lesson(NamedTuple):
    offer: Offer
    card: Card


@dataclass(frozen=True)
class Verdict:
    game: Game
    standing: Standing | None
    sentence: str
    trend: str
    lesson: Lesson | None
    badges: list[Medal]


def verdict_on(result: Result, player: Player | None) -> Verdict:
    game = games.get(result.game)
    standing = game.standing(result, player)
    return Verdict(
        game,
        standing,
        sentence_for(game, standing, result.day == today()) if standing else "",
        _trend(game, result, player),
        _lesson(game.words_to_learn(result, player)),
        earned_by(result, player),
    )


def sentence_for(game: Game, standing: Standing, is_todays: bool) -> str:
    rank = bisect_right(PRAISE_FROM, standing.percent)
    if standing.simulated:
        ahead = _("%(praise)s: ahead of %(percent)s%% of simulated players.")
        behind = _("%(praise)s: most simulated players did better.")
    elif is_todays:
        ahead = _("%(praise)s: ahead of %(percent)s%% of today’s %(players)s other players.")
        behind = _("%(praise)s: most of today’s %(players)s other players did better.")
    else:
        ahead = _("%(praise)s: ahead of %(percent)s%% of %(players)s other players.")
        behind = _("%(praise)s: most of %(players)s other players did better.")
    figures = {"percent": standing.percent, "players": thousands(standing.players)}
    return (ahead if rank else behind) % {"praise": game.praise[rank], **figures}


def _trend(game: Game, result: Result, player: Player | None) -> str:
    """Compares a daily with the player's last few at the same level."""
    if not result.day:
        return ""
    own = game.statistic(result, result.day, frozenset())
    latest = dailies_before(player, result, TREND_PLAYS * max(len(game.levels), 1))
    plays = (game.statistic(one, one.day, frozenset()) for one in latest if one.day)
    values = [play.value for play in plays if play.level == own.level][:TREND_PLAYS]
    if not values:
        return _("This is your mark to beat.")
    beaten = sum(own.value < one if game.lower_is_better else own.value > one for one in values)
    if len(values) == 1:
        text = _("Better than last time’s %(usual)s.") if beaten else _("Last time: %(usual)s.")
    elif beaten == len(values):
        text = _("Better than all of your last %(count)s. Your usual is %(usual)s.")
    elif beaten:
        text = _("Better than %(beaten)s of your last %(count)s. Your usual is %(usual)s.")
    else:
        text = _("Your usual is %(usual)s, over your last %(count)s.")
    usual = game.measure.exact(median_low(values))
    return text % {"beaten": beaten, "count": len(values), "usual": usual}


def _lesson(offers: Sequence[Offer]) -> Lesson | None:
    """Picks the first defined word, unless it, its root or its meaning is rude or grim."""
    if not offers:
        return None
    dictionary, by_word = dictionary_now(), {offer.word: offer for offer in offers}
    unfit = dictionary.vocabulary.unoffered
    for card in dictionary.cards(word for word in by_word if word not in unfit):
        offer = by_word[card.word]
        if offer.theme and (theme := Theme.objects.filter(path=offer.theme).first()):
            card = card.leading_with(theme.cues.get(card.word, ""))
        # Nobody asked for this word, so it must suit a family whatever the mode.
        named = [card.lemma, *re.findall("[a-z]+", card.meaning.lower())]
        if card.meaning and card.for_families().meaning == card.meaning and unfit.isdisjoint(named):
            return Lesson(offer, card)
    return None
