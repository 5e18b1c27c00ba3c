"""Finished rounds to race."""

from django.test import Client

from accounts.players import ensure_player
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Mode, Move, Round, WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from tests.support.accounts import client_of
from tests.support.wordfren import EXAMPLE, letters_of, wind_clock
from wordgames.web.days import today


def example_board(mode=Mode.DAILY):
    row = WordFrenPuzzle.objects.filter(pk=daily(today(), mode).pk)
    row.update(letters=letters_of(EXAMPLE), weights={"v": 1})
    return row.get()


def play(client, round_, *words):
    for word in words:
        number = Round.objects.get(pk=round_.pk).next_number
        client.post(f"/wordfren/rounds/{round_.pk}/move/", {"number": number, "word": word})


def finish(client, round_):
    if round_.clock_ms:
        wind_clock(round_.clock_ms / 1000)
    else:
        client.post(f"/wordfren/rounds/{round_.pk}/end/")


def recorded(puzzle, user=None, words=("stone", "note"), client=None, apart_ms=10_000):
    """A finished round, whose moves are then spread over its clock."""
    client = client_of(user, client) if user else client or Client()
    round_ = rounds.start(ensure_player(client.get("/nowhere/").wsgi_request), puzzle)
    play(client, round_, *words)
    for number in range(1, len(words) + 1):
        Move.objects.filter(round=round_, number=number).update(ms=number * apart_ms)
    finish(client, round_)
    return Round.objects.get(pk=round_.pk)


def link_to(round_):
    return f"/wordfren/race/{round_.pk}/"
