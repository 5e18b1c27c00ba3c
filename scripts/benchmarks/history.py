"""My words and the roll history after 3,000 days of play, against the same after 30."""

import random
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from statistics import median
from time import process_time

from django.core.management import call_command
from django.db import transaction
from django.test import Client
from django.utils import timezone

from accounts.models import Player, Result, User
from benchmarks.measuring import Figure
from puzzles.wordfren import publishing
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.solver import solve
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Move, Round, WordFrenPuzzle
from rolls.dealing import unsaved_roll
from rolls.scoring import Scorer
from wordgames.lexicon import editions
from wordgames.web.days import day_of, today

SHORT, LONG = 30, 3000  # days, each with a roll and a round
WORDS = 30  # in a round
TURNS = 15
PAGES = {
    "My words": "/my-words/",
    "My words, rarest": "/my-words/?order=rarest",
    "rolls": "/roll/history/",
    "rolls, best": "/roll/history/?order=best",
}


def run() -> Iterator[Figure]:
    call_command("collectstatic", interactive=False, verbosity=0)
    with transaction.atomic():
        clients = [_played(days) for days in (SHORT, LONG)]
        for name in ("My words", "rolls"):
            short, long = (_milliseconds(client, PAGES[name]) for client in clients)
            yield Figure(f"history {name}, first ever", "ms", long, short, f"{SHORT} days")
        for name, path in PAGES.items():
            turns = [list(map(partial(_milliseconds, path=path), clients)) for _ in range(TURNS)]
            short, long = map(median, zip(*turns, strict=True))
            met = long < 3 * short
            yield Figure(f"history {name}", "ms", long, short, f"{SHORT} days", "under 3×", met)
        transaction.set_rollback(True)


def _milliseconds(client: Client, path: str) -> float:
    start = process_time()
    assert client.get(path).status_code == 200
    return 1000 * (process_time() - start)


def _played(days: int) -> Client:
    """Logs in an account whose words are drawn evenly from all the common ones."""
    user = User.objects.create(email=f"history{days}@example.test", username=f"history{days}")
    player, chance, scorer = Player.objects.create(user=user), random.Random(1), Scorer.on(today())
    publishing.store_ahead(today())
    puzzle = WordFrenPuzzle.objects.filter(day=today()).earliest("pk")
    common, outcome = sorted(editions.vocabulary(scorer.edition_id).common), _outcome_on(puzzle)
    for back in range(days, 0, -1):
        then = timezone.now() - timedelta(days=back)
        finished = partial(
            Result.objects.create,
            player=player,
            slot=str(day_of(then)),
            day=day_of(then),
            started_at=then,
            finished_at=then,
        )
        roll = unsaved_roll(scorer, chance.choice(common))
        roll.result = finished(game="roll", score=roll.score)
        roll.save()
        round_ = Round.objects.create(
            result=finished(game="wordfren"), puzzle=puzzle, state={}, next_number=WORDS + 1
        )
        Move.objects.bulk_create(
            Move(round=round_, number=number, ms=0, sent=word, outcome=outcome | {"word": word})
            for number, word in enumerate(chance.sample(common, WORDS), 1)
        )
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    client.get("/")
    return client


def _outcome_on(puzzle: WordFrenPuzzle) -> dict[str, object]:
    referee = Referee(puzzle.to_engine(), editions.vocabulary(puzzle.edition_id))
    state = State.opening(referee.puzzle)
    path = state.board.first_path(min(solve(state.board.letters, referee.vocabulary.accepted)))
    assert path
    return referee.play(state, path, 0)[1].to_json()
