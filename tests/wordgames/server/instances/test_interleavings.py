"""Two transactions, with the second begun in the middle of the first.

SQLite has one writer, so it makes the second wait. Most matter on PostgreSQL, which does not.
"""

from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts import guest_transfer
from accounts.models import Player, Result, User
from puzzles.wordfren import publishing, rounds
from puzzles.wordfren.engine.outcome import Refusal
from puzzles.wordfren.models import Mode, Move, Round
from puzzles.wordfren.moves import Sent, make_move
from puzzles.wordsearch import publishing as wordsearch
from puzzles.wordsearch.engine.difficulty import Difficulty
from puzzles.wordsearch.models import WordSearch
from rolls.dealing import deal
from tests.releases.playing import best_word
from tests.support.accounts import account, client_of
from wordgames import sql
from wordgames.lexicon.drafts import read_draft
from wordgames.lexicon.models import BlockedWord, RudeWord
from wordgames.web.days import today

pytestmark = pytest.mark.usefixtures("committed_db")
READ, CLAIM = "FROM puzzles_round played", "UPDATE puzzles_round"
WAITING = """
    SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()
"""


def interleaved(first, second, *, after):
    """Pauses `first` after a statement with this text, until `second` has ended or must wait."""
    paused, go_on, may_hold_locks = Event(), Event(), Event()

    def pause(execute, statement, *rest):
        done = execute(statement, *rest)
        if after in statement:
            if connection.in_atomic_block:
                may_hold_locks.set()
            paused.set()
            go_on.wait()
        return done

    def run(work, wrapper=lambda execute, *rest: execute(*rest)):
        try:
            with connection.execute_wrapper(wrapper):
                return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        try:
            one = threads.submit(run, first, pause)
            assert paused.wait(60), one.result(0)
            other = threads.submit(run, second)
            while wait([other], timeout=0.2).not_done:
                if may_hold_locks.is_set() and (connection.vendor == "sqlite" or sql.rows(WAITING)):
                    break
        finally:
            go_on.set()
        return one.result(), other.result()


def roll(player):
    return deal(player, timezone.now())[0]


def test_a_guest_may_press_start_and_generate_at_once():
    guest, puzzle = Player.objects.create(browser="b"), publishing.daily(today())
    interleaved(lambda: roll(guest), lambda: rounds.start(guest, puzzle), after="ratecounter")
    assert Result.objects.filter(player=guest, listed=True).count() == 2


def test_an_account_keeps_the_roll_that_it_makes_while_a_guest_logs_in():
    guest, owner = Player.objects.create(browser="b"), Player.objects.create(user=account())
    guests = roll(guest)
    own, _ = interleaved(
        lambda: roll(owner),
        lambda: guest_transfer.adopt(owner.user, "b"),
        after='INSERT INTO "accounts_result"',
    )
    held = dict(Result.objects.values_list("player", "pk"))
    assert held == {guest.pk: guests.result_id, owner.pk: own.result_id}


def test_an_account_is_deleted_even_as_another_device_moves():
    user = account()
    player, client = Player.objects.create(user=user), client_of(user)
    round_ = rounds.start(player, publishing.daily(today()))
    _, reply = interleaved(
        lambda: make_move(player, round_.pk, Sent(1, 0, (), "zzz"), timezone.now(), set()),
        lambda: client.post("/account/delete/", {"confirm": "delete"}),
        after="INSERT INTO puzzles_move",
    )
    assert reply.status_code == 302
    assert not any(model.objects.exists() for model in (User, Round, Move))


def mover(round_, word):
    player = round_.result.player
    return lambda: make_move(player, round_.pk, Sent(1, 0, (), word), timezone.now(), set())[1]


def begun(mode=Mode.DAILY):
    return rounds.start(Player.objects.create(browser="b"), publishing.daily(today(), mode))


@pytest.mark.parametrize("after", [READ, CLAIM])
def test_two_tries_of_a_move_get_one_answer_and_count_once(after):
    round_ = begun()
    move = mover(round_, best_word(round_))
    first, second = interleaved(move, move, after=after)
    assert first == second and first.points
    assert Move.objects.count() == 1
    assert Result.objects.get().facts["points"] == first.points


def test_a_move_that_another_tab_overtakes_is_out_of_step():
    round_ = begun()
    first, _ = interleaved(mover(round_, best_word(round_)), mover(round_, "zzz"), after=READ)
    assert first is None
    assert [move.sent for move in Move.objects.all()] == ["zzz"]
    assert Result.objects.get().facts["points"] == 0


def test_a_move_that_end_overtakes_does_not_open_the_round_again():
    round_ = begun(Mode.UNTIMED)
    move = mover(round_, best_word(round_))
    outcome, _ = interleaved(move, lambda: rounds.end(round_), after=READ)
    assert outcome.refusal is Refusal.OVER
    round_ = Round.objects.get()
    assert round_.result.finished and round_.next_number == 1 and not Move.objects.exists()


def test_a_move_in_a_round_that_has_just_been_deleted_finds_none():
    round_ = begun()
    with pytest.raises(Round.DoesNotExist):
        interleaved(mover(round_, "zzz"), Player.objects.all().delete, after=READ)
    assert not Move.objects.exists()


def test_storing_ahead_leaves_a_grid_that_a_player_has_just_been_given():
    WordSearch.objects.all().delete()
    _, given = interleaved(
        lambda: wordsearch.store_ahead(today()),
        lambda: wordsearch.in_force(today().isoformat(), today(), Difficulty.EASY),
        after='"puzzles_wordsearch"."replaced_at" IS NULL)'
        + (" FOR UPDATE" if connection.vendor == "postgresql" else ""),
    )
    assert WordSearch.objects.filter(pk=given.pk).exists()


def test_a_draft_is_of_one_moment_and_keeps_no_writer_waiting():
    lists = (BlockedWord, RudeWord)

    @transaction.atomic
    def edit():
        for model in lists:
            model.objects.create(text="zyzzyva")

    def draft_without_the_write_lock():
        with connection.execute_wrapper(refuse_the_write_lock):
            return read_draft()

    def refuse_the_write_lock(execute, statement, *rest):
        assert "IMMEDIATE" not in statement
        return execute(statement, *rest)

    try:
        draft, _ = interleaved(draft_without_the_write_lock, edit, after="lexicon_blockedword")
    finally:
        for model in lists:
            model.objects.filter(text="zyzzyva").delete()
    assert "zyzzyva" not in draft.lists["blocked"] + draft.lists["rude"]
