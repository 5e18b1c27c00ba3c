"""`score`: scores words as RWGdle does."""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from rolls.engine.score import Scored, length_multiplier, tile_sum
from rolls.engine.standing import Standing
from rolls.scoring import Scorer
from wordgames.lexicon.blocks import masked
from wordgames.management.base import SiteCommand, word_argument
from wordgames.web.days import today
from wordgames.web.dictionary import dictionary_now


class Command(SiteCommand):
    help = "Scores words as RWGdle does, by today's dictionary."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", type=word_argument, metavar="WORD")
        parser.add_argument("--all", action="store_true", help="every word, one to a line")
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, words: list[str], json: bool, **options: Any) -> None:
        if bool(words) == options["all"]:
            raise CommandError("Give either some words to score or --all.")
        self.prepare()
        scorer = Scorer.on(today())
        for word in words:
            if not scorer.knows(word):
                shown = masked(word, scorer.blocked)
                raise CommandError(f"{shown!r} is not in RWGdle's dictionary.")

        unnamed = dictionary_now().vocabulary.unoffered
        for found in map(scorer.score, words) if words else self._all(scorer):
            scored = _discreet(found, unnamed)
            standing = scorer.standing(scored.score)
            if json:
                self.write_json(_as_json(scored, standing))
            else:
                self.stdout.write(_headline(scored, standing))
                if words:
                    self.stdout.write(_breakdown(scored))

    def _all(self, scorer: Scorer) -> Iterable[Scored]:
        total = len(scorer.graph) - sum(word in scorer.graph for word in scorer.blocked)
        # No bar where it would be mixed in with the words, or where nobody would see it.
        hidden = self.stdout.isatty() or not self.stderr.isatty()
        return tqdm(scorer.score_all(), "Scoring", total, unit=" words", disable=hidden)


def _discreet(scored: Scored, unnamed: Set[str]) -> Scored:
    """Masks the rude and grim words that the cards found, and unlights their letters."""
    hidden = {name for card in scored.cards for name in card.names if name in unnamed}
    hidden.discard(scored.word)
    cards = (
        card
        if hidden.isdisjoint(card.names)
        else replace(card, lit=(), names=tuple(masked(name, hidden) for name in card.names))
        for card in scored.cards
    )
    return replace(scored, cards=tuple(cards)) if hidden else scored


def _as_json(scored: Scored, standing: Standing) -> dict[str, Any]:
    return {
        "word": scored.word,
        "score": str(scored.score),
        "beats": standing.beats,
        "tier": standing.tier,
        "tiles": tile_sum(scored.word),
        "length_multiplier": length_multiplier(len(scored.word)),
        "cards": [
            {"name": card.name, "multiplier": card.multiplier, "lit": card.lit, "words": card.names}
            for card in scored.cards
        ],
    }


def _headline(scored: Scored, standing: Standing) -> str:
    return f"{scored.word}  {scored.score:,}  {standing.tier}, beats {standing.beats}%"


def _breakdown(scored: Scored) -> str:
    word = scored.word
    rows = [
        (str(tile_sum(word)), "Tiles", ""),
        (f"×{length_multiplier(len(word))}", f"{len(word)} letters", ""),
    ]
    for card in scored.cards:
        lit = "".join(
            letter.upper() if at in card.lit else letter for at, letter in enumerate(word)
        )
        rows.append(
            (f"×{card.multiplier}", card.name, f"{lit}  {card.note or ', '.join(card.names)}")
        )
    width = max(len(name) for _, name, _ in rows)
    lines = [f"{value:>6}  {name:{width}}  {detail}".rstrip() for value, name, detail in rows]
    return "\n".join([*lines, "", ""])
