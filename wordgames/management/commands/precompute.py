"""`precompute`: publishes the lists as they stand."""

from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from accounts import games
from wordgames.installation import IN_A_CHECKOUT
from wordgames.lexicon import data_files
from wordgames.lexicon.drafts import read_draft
from wordgames.management.base import SiteCommand
from wordgames.management.setup import note_salt, one_at_a_time
from wordgames.publishing import DAYS_AHEAD, publish_edition, store_coming_puzzles
from wordgames.web.days import zone_name


class Command(SiteCommand):
    help = "Publishes an edition of the dictionary and stores the coming days' puzzles."

    def add_arguments(self, parser: CommandParser) -> None:
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--now", action="store_true", help="start it today, not at midnight")
        mode.add_argument(
            "--check", action="store_true", help="only check that data/histogram.json is right"
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, now: bool, check: bool, json: bool, **options: Any) -> None:
        outcome, sentence = self._check() if check else self._publish(now)
        if json:
            self.write_json(outcome)
        else:
            self.stdout.write(sentence)

    def _publish(self, now: bool) -> tuple[dict[str, Any], str]:
        self.prepare()
        with one_at_a_time():  # Or else an older draft could be published over a newer one.
            note_salt(self.say)
            draft = read_draft()
            with self._bar(len(draft.enable)) as bar:
                edition, starts_on = publish_edition(draft, now=now, progress=bar.update)
            store_coming_puzzles()
        start = "now" if now else f"at 00:00 {zone_name()} on {starts_on}"
        news = f"Edition {edition} starts {start}." if edition else "The lists have not changed."
        return (
            {"edition": edition, "starts_on": str(starts_on) if edition else None},
            f"{news} The next {DAYS_AHEAD} days' puzzles are stored.",
        )

    def _check(self) -> tuple[dict[str, Any], str]:
        with self._bar(len(data_files.enable(settings.DATA_DIR))) as bar:
            checks = [
                check for game in games.main() for check in game.check_data(bar.update).items()
            ]
        if stale := ", ".join(f"data/{name}" for name, right in checks if not right):
            cure = "Run `python3 scripts/build_data.py`" if IN_A_CHECKOUT else "Reinstall Wordgames"
            raise CommandError(f"{stale} no longer follows from the data and the scorer. {cure}.")
        names = ", ".join(f"data/{name}" for name, _ in checks)
        return {"up_to_date": True}, f"{names} follows from the data and the scorer."

    def _bar(self, total: int) -> "tqdm[Any]":
        return tqdm(total=total, desc="Scoring", unit=" words", mininterval=0.5)
