"""A worker's peak memory as it serves the export of a long history, against its peak before."""

import json
import random
import sys
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.utils import timezone
from scratch import serving

from accounts import results
from accounts.models import Player, User
from benchmarks.group import play_a_round, store_round
from benchmarks.measuring import Figure
from benchmarks.memory import peak
from puzzles.wordfren import publishing, rounds
from wordgames.web.days import today

ROUNDS, WORDS = 3000, 30


def run() -> Iterator[Figure]:
    if sys.platform != "linux":
        print("export: skipped, since it reads Linux's /proc.", file=sys.stderr)
        return
    client, name = Client(), settings.SESSION_COOKIE_NAME
    client.force_login(_veteran())
    cookie = {"Cookie": f"{name}={client.cookies[name].value}"}
    browser = build_opener(ProxyHandler({}))
    with serving("--workers=1") as (url, pid):
        browser.open(Request(f"{url}/account/", headers=cookie)).close()
        worker = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]
        status = Path(f"/proc/{worker}/status")
        before = peak(status.read_text())
        with browser.open(Request(f"{url}/account/data.json", headers=cookie)) as reply:
            moves = len(json.load(reply)["play"]["puzzles.move"])
        ours = peak(status.read_text())
    if moves != ROUNDS * WORDS:
        raise RuntimeError(f"The export has {moves} moves.")
    target = "at most 20 MB more"
    yield Figure(
        "export", "MB/worker", ours, before, "the same before", target, ours <= before + 20
    )


@transaction.atomic
def _veteran() -> User:
    user = User.objects.create(email="veteran@export.test")
    player, _ = Player.objects.get_or_create(user=user)
    board, ended = publishing.daily(today()), timezone.now() - timedelta(hours=1)
    played = play_a_round(random.Random(1), WORDS)
    facts = rounds.facts_of(played[0].total, WORDS, 0)
    for _number in range(ROUNDS):
        result, _ = results.begin(
            player, rounds.game_of(board), None, facts=facts, finished_at=ended
        )
        store_round(result, board, played)
    return user
