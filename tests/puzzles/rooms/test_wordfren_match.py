"""A WordFren match: its clocks, its secrets and its standings."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts import share_links
from accounts.models import Result
from puzzles.rooms.models import Go
from puzzles.wordfren import rounds
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from tests.support import groups
from tests.support.rooms import (
    RACE,
    act,
    begin,
    count_down,
    get,
    joined,
    phase,
    play,
    poll,
    post,
    round_of,
    scores,
    two,
)
from wordgames.lexicon.models import BlockedWord

RUDE = "bitch"


def shows(reply, word):
    return bool(re.search(rf"\b{word}\b", reply.text, re.IGNORECASE))


def has_board(reply):
    return 'class="tile starting' in reply.text


def views_of(seat):
    return [get(seat), get(seat, "screen/"), *(poll(seat, v) for v in ("page", "screen", "line"))]


def test_the_board_is_in_no_reply_before_the_countdown_ends(clock):
    room, pat, _ = two()
    count_down(room, pat)
    clock.shift(4.99)
    early = [*views_of(pat), refused := post(pat, "board"), post(pat, "move")]
    assert refused.status_code == 425 and not Round.objects.exists()
    clock.shift(0.01)
    assert has_board(post(pat, "board"))
    assert not any(has_board(reply) for reply in early)


def test_a_second_press_of_start_does_nothing(clock):
    room, pat, _ = two()
    act(pat, "start:0")
    act(pat, "start:0")
    clock.shift(100)
    act(pat, "start:0")
    assert (phase(room), WordFrenPuzzle.objects.filter(mode=Mode.ROOM).count()) == ("results", 1)


def test_a_clock_starts_up_to_three_seconds_late_and_only_once(clock):
    room, pat, sam = two()
    kim = joined(room, "Kim")
    begin(clock, room, pat)
    for seat, wait in ((sam, 2), (kim, 8), (sam, 0)):
        clock.shift(wait)
        post(seat, "board")
    ends = [round_of(seat).result.finished_at - room.starts_at for seat in (pat, sam, kim)]
    assert ends == [timedelta(seconds=seconds) for seconds in (90, 92, 93)]
    clock.shift(82.5)
    play(pat, "stone")
    play(kim, "stone")
    assert [name for name, score in scores(pat) if score] == ["Kim"]
    assert phase(room) == "playing" and not shows(get(pat), "stone")


@pytest.mark.parametrize("boards", [1, 3, 5])
def test_standings_equal_the_replays_and_nothing_is_ranked(clock, boards):
    room, pat, sam = two(boards=boards)
    totals = {"Pat": 0, "Sam": 0}
    for board in range(1, boards + 1):
        begin(clock, room, pat, sam)
        play(pat, "stone", "zebra", "note", "zebra")
        play(sam, "stone")
        clock.shift(92)
        for seat in (pat, sam):
            totals[seat.nickname] += rounds.steps_of(round_of(seat))[-1].after.total
        assert get(sam).context["is_final"] == (board == boards)
    assert scores(pat) == scores(sam) == list(totals.items())
    assert [row.words for row, _ in get(sam).context["ranked"]] == [["note"], []]
    assert list(Result.objects.values_list("day", "listed")) == [(None, False)] * 2 * boards
    assert Round.objects.values("puzzle__seed").distinct().count() == boards


def test_a_rematch_or_another_game_starts_from_nothing(clock):
    room, pat, sam = two()
    begin(clock, room, pat, sam)
    play(pat, "stone")
    assert post(pat, "game", game=RACE).status_code == 409
    clock.shift(92)
    begin(clock, room, pat, sam)
    assert scores(pat) == [("Pat", 0), ("Sam", 0)]
    clock.shift(92)
    post(pat, "game", game=RACE)
    assert (phase(room), Go.objects.count(), Round.objects.count()) == ("lobby", 0, 4)
    begin(clock, room, pat, sam)
    assert room.game == RACE


def test_a_latecomer_watches_and_no_word_or_seed_shows_until_the_end(clock):
    room, pat, sam = two(boards=3)
    begin(clock, room, pat, sam)
    clock.shift(1)
    kim = joined(room, "Kim")
    assert post(kim, "board").status_code == 409 and "play the next one" in get(kim).text
    play(pat, "stone")
    board = round_of(pat).puzzle
    for reply in [*views_of(sam), *views_of(kim), Client().get(f"/rooms/{room.code}/screen/")]:
        assert reply.status_code == 200 and not shows(reply, "stone")
        assert str(board.seed) not in reply.text and board.name not in reply.text
    assert str(board.seed) not in post(sam, "board").text
    clock.shift(91)
    assert shows(get(kim), "stone")
    begin(clock, room, pat, kim)


def test_an_outsider_cannot_move_or_read_by_any_route(client, clock):
    room, pat, sam = two()
    begin(clock, room, pat, sam)
    play(pat, "stone")
    round_ = round_of(pat)
    own = f"/wordfren/rounds/{round_.pk}/"
    assert pat.client.get(own).url == f"/rooms/{room.code}/"
    assert pat.client.get(f"{own}review/").status_code == 403
    assert pat.client.post(f"{own}branch/", {"move": 1}).status_code == 403
    link = share_links.link_to([round_.result], "")
    race, replay = f"/wordfren/race/{round_.pk}/", f"/wordfren/replays/{round_.result_id}/"
    for wait in (0, 92):
        clock.shift(wait)
        for other in (client, sam.client):
            replies = [other.get(path) for path in (own, f"{own}review/", race, replay)]
            for path in (f"{own}move/", f"{own}again/", f"{own}branch/", race):
                replies.append(other.post(path, {"number": 2, "word": "note", "move": 1}))
            assert {reply.status_code for reply in replies} == {404}
            shared = other.get(link, follow=True)
            assert not shows(shared, "stone") and not has_board(shared)
        for path in ("board", "move", "host", "game"):
            assert client.post(f"/rooms/{room.code}/{path}/").status_code == 403
        assert pat.client.post(f"{own}again/").status_code == 403
    assert Round.objects.count() == 2


@pytest.mark.parametrize("whose", ["site", "group", "host"])
def test_family_mode_holds_for_the_whole_room(client, clock, settings, whose):
    fields = {}
    if whose == "host":
        client.post("/settings/family/", {"family": "on"})
    elif whose == "group":
        fields["group"] = (group := groups.founded(client=client)[0]).pk
        type(group).objects.update(family_mode=True)
    settings.FAMILY_MODE = whose == "site"
    room, pat, sam = two(client=client, **fields)
    begin(clock, room, pat, sam, rows=(RUDE, "", "stone"))
    play(sam, RUDE, "stone")
    assert [outcome.word for _ms, outcome in round_of(sam).accepted()] == ["stone"]


def test_results_hide_a_rude_word_from_a_family_and_a_blocked_one_from_all(clock):
    room, pat, sam = two()
    sam.client.post("/settings/family/", {"family": "on"})
    begin(clock, room, pat, sam, rows=(RUDE, "", "stone"))
    play(pat, RUDE, "stone")
    BlockedWord.objects.create(text="stone")
    play(sam, "stone")
    clock.shift(92)
    assert not round_of(sam).accepted()
    assert shows(get(pat), RUDE) and not shows(get(pat), "stone")
    assert not any(shows(reply, RUDE) for reply in views_of(sam))
