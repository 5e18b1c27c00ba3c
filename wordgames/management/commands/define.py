"""`define`: words' discovery cards."""

from typing import Any

from django.core.management.base import CommandError, CommandParser

from wordgames.core.spelling_suggestions import suggestions
from wordgames.lexicon.blocks import masked
from wordgames.lexicon.cards import Card
from wordgames.lexicon.models import Word
from wordgames.management.base import SiteCommand, word_argument
from wordgames.web.dictionary import dictionary_now


class Command(SiteCommand):
    help = "Shows words' discovery cards."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", metavar="WORD", type=word_argument)
        parser.add_argument("--all", action="store_true", help="every word, one to a line")
        parser.add_argument("--json", action="store_true", help="write JSON Lines")

    def handle(self, *args: Any, words: list[str], json: bool, **options: Any) -> None:
        if bool(words) == options["all"]:
            raise CommandError("Give either some words to define or --all.")
        self.prepare()
        dictionary = dictionary_now()
        for word in words:
            if not dictionary.card(word):
                meant = suggestions(word, dictionary.vocabulary, dictionary.blocked)
                hint = f" Did you mean {', '.join(meant)}?" if meant else ""
                shown = masked(word, dictionary.blocked)
                raise CommandError(f"{shown!r} is not in the dictionary.{hint}")
        for card in dictionary.cards(words or sorted(Word.objects.values_list("text", flat=True))):
            if json:
                self.write_json(card.to_json())
            else:
                self.stdout.write(_in_full(card) if words else f"{card.word}\t{card.definition}")


def _in_full(card: Card) -> str:
    sound = card.pronunciation and f"/{card.pronunciation}/"
    heading = [card.word, sound, card.pos, card.tier.label if card.tier else ""]
    details = {
        "Example": card.example,
        **{
            f"{number}. {sense.pos}": sense.text + (f" ({sense.example})" if sense.example else "")
            for number, sense in enumerate(card.further, 2)
        },
        "British spelling": card.british,
        "American spelling": card.american,
        "Synonyms": ", ".join(card.synonyms),
        "Origin": ", ".join(card.origins),
        "Source": "; ".join(card.credits),
    }
    lines = [card.definition or "No definition on file."]
    lines += [f"{name}: {text}" for name, text in details.items() if text]
    return "\n  ".join(["  ".join(filter(None, heading)), *lines]) + "\n\n"
