from datetime import date, timedelta

import pytest

from accounts import guest_transfer, missed_words
from accounts.export import export
from accounts.models import MissedWord, Player
from tests.support.accounts import account, client_of

pytestmark = pytest.mark.django_db

DAY = date(2026, 3, 1)


def after(days):
    return DAY + timedelta(days)


def due(player):
    return dict(missed_words.of(player).values_list("word", "due_on"))


@pytest.fixture
def guest():
    return Player.objects.create(browser="guest")


def test_the_intervals_grow_and_an_early_or_repeated_answer_moves_nothing(guest):
    missed_words.miss(guest, "wren", DAY)
    seen = []
    for day in (0, 1, 1, 3, 4, 11, 32, 99):
        missed_words.get_right(guest, "wren", after(day))
        seen.append(due(guest)["wren"])
    assert seen == [*map(after, (1, 4, 4, 4, 11, 32)), None, None]
    missed_words.miss(guest, "wren", after(100))
    missed_words.get_right(guest, "wren", after(101))
    assert due(guest) == {"wren": after(104)}


def test_past_the_limit_learned_words_go_first_and_then_the_oldest(guest, monkeypatch):
    monkeypatch.setattr(missed_words, "MOST", 3)
    for day, word in enumerate(("old", "learned", "newer")):
        missed_words.miss(guest, word, after(day))
    MissedWord.objects.filter(word="learned").update(due_on=None)
    missed_words.miss(guest, "fourth", after(5))
    assert set(due(guest)) == {"old", "newer", "fourth"}
    missed_words.miss(guest, "fifth", after(5))
    assert set(due(guest)) == {"newer", "fourth", "fifth"}


def test_they_move_at_login_are_exported_and_go_with_the_account(guest):
    client = client_of(pat := account("Pat"))
    for word, own_day, guests_day in (("wren", 0, 5), ("lark", 5, 0)):
        missed_words.miss(pat.player, word, after(own_day))
        missed_words.miss(guest, word, after(guests_day))
    missed_words.miss(guest, "rook", DAY)
    guest_transfer.adopt(pat, "guest")
    assert due(pat.player) == {"wren": after(6), "lark": after(6), "rook": after(1)}
    rook = {"word": "rook", "missed_on": DAY, "times_right": 0, "due_on": after(1)}
    assert rook in export(pat)["missed_words"]
    client.post("/account/delete/", {"confirm": "delete"})
    assert not MissedWord.objects.exists()
