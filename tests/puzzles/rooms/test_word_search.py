"""Word Search in a room, together and as a race."""

import pytest
from django.test import Client

from accounts.models import Result
from puzzles.grid import DIRECTIONS, full_lines, spell
from puzzles.rooms import live, matches
from puzzles.rooms.models import Go
from puzzles.wordsearch import live as wordsearch_live
from puzzles.wordsearch.engine.puzzle import CannotMake
from tests.puzzles.wordsearch.made import made
from tests.support.rooms import (
    RACE,
    TOGETHER,
    act,
    begin,
    count_down,
    find,
    get,
    joined,
    phase,
    poll,
    post,
    scores,
    two,
    words_of,
)
from wordgames.lexicon.models import BlockedWord

WORDS = ("otter", "badger", "weasel")
both = pytest.mark.parametrize("game", [TOGETHER, RACE])


@pytest.fixture
def playing(clock):
    def playing(game, words=WORDS, clues=None):
        made(words, clues)
        room, pat, sam = two(game, puzzle="made/token")
        begin(clock, room, pat, sam)
        return room, pat, sam

    return playing


def verdict(reply):
    return reply.context["verdict"]


def test_a_themes_grid_is_sent_only_to_its_players_after_the_countdown(clock):
    room, pat, sam = two(RACE, puzzle="animals/birds", difficulty="easy")
    count_down(room, pat)
    word = max(words_of(room), key=len)
    replies = [post(pat, "board"), find(pat, word), get(pat), poll(pat, "line", turn=1)]
    clock.shift(6)
    assert word in post(pat, "board").text
    find(pat, word)
    kim = joined(room, "Kim")
    replies += [get(sam), poll(sam, "line", turn=1), get(kim), post(kim, "board"), find(kim, word)]
    replies.append(Client().get(f"/rooms/{room.code}/screen/"))
    assert not any(word in reply.text.lower() for reply in replies)


def test_together_a_word_has_one_finder_and_the_last_ends_the_board(playing):
    _, pat, sam = playing(TOGETHER)
    assert [verdict(find(seat, "otter")) for seat in (pat, pat)] == ["found", "again"]
    assert "Pat found OTTER first" in find(sam, "otter").text
    assert "<s>otter</s>" in poll(sam, "line", turn=1).text
    find(sam, "badger", "weasel")
    assert scores(pat) == [("Sam", 2), ("Pat", 1)] and "Solved together" in get(pat).text
    assert not Result.objects.exists()


def test_a_race_waits_for_everyone_and_the_quicker_wins(playing, clock):
    room, pat, sam = playing(RACE)
    find(sam, *WORDS)
    assert phase(room) == "playing" and "<s>" not in post(pat, "board").text
    clock.shift(1)
    find(pat, *WORDS)
    assert phase(room) == "results" and scores(pat) == [("Sam", 3), ("Pat", 3)]


def test_a_line_for_a_board_that_is_over_counts_for_nothing(playing, clock):
    room, pat, sam = playing(RACE)
    act(pat, "end")
    assert find(sam, "otter").status_code == 409
    begin(clock, room, pat, sam)
    assert find(sam, "otter", turn=1).status_code == 409
    assert post(sam, "move", cell="0,0").status_code == 400
    assert scores(pat) == [("Pat", 0), ("Sam", 0)]


def test_a_find_that_a_change_of_game_overtakes_is_refused(playing, monkeypatch):
    def overtaken(form, room, go):
        matches.end_board(room.pk, room.turn)
        matches.change_game(room.pk, game="wordfren")
        return move(form, room, go)

    _, _, sam = playing(RACE)
    move = (game := live.offered()[RACE]).move
    monkeypatch.setattr(game, "move", overtaken)
    assert find(sam, "otter").status_code == 409


def test_a_made_puzzles_clues_hide_their_words_until_found(playing):
    _, pat, _ = playing(TOGETHER, clues={"otter": "It swims", "badger": "It digs"})
    board = post(pat, "board").text
    assert "It swims" in board and "otter" not in board
    reply = find(pat, "otter").text
    assert "<s>otter</s>" in reply and "badger" not in reply


@both
def test_blocking_a_found_word_does_not_end_the_board_early(playing, game):
    _, pat, _ = playing(game)
    find(pat, "otter")
    BlockedWord.objects.create(text="otter")
    assert "otter" not in find(pat, "badger").text
    assert get(pat).context["plays"]
    find(pat, "weasel")
    assert not get(pat).context["plays"]


@both
def test_if_the_last_word_is_blocked_the_next_line_finishes(playing, game):
    _, pat, _ = playing(game)
    find(pat, "otter", "badger")
    BlockedWord.objects.create(text="weasel")
    assert verdict(find(pat, "weasel")) == "missed"
    assert not get(pat).context["plays"]


def test_a_removed_players_finds_are_free_again(playing):
    room, pat, sam = playing(TOGETHER)
    find(sam, "otter")
    act(pat, f"remove:{sam.pk}")
    assert "Sam" not in find(pat, "badger", "weasel").text and phase(room) == "playing"
    find(pat, "otter")
    assert "Solved together" in get(pat).text


def test_a_player_in_family_mode_neither_sees_nor_needs_a_rude_word(playing):
    _, _, sam = playing(RACE, ("otter", "bitch"))
    sam.client.post("/settings/family/", {"family": "on"})
    assert "bitch" not in find(sam, "bitch").text.lower()
    find(sam, "otter")
    assert Go.objects.get(seat=sam).score == 1 and not get(sam).context["plays"]


def spells(room, word):
    rows = room.puzzle["grid"]
    lines = (line for way in DIRECTIONS for line in full_lines(len(rows), way))
    return any(word.upper() in spell(rows, line) for line in lines)


@both
@pytest.mark.parametrize("whose", ["site", "host"])
def test_a_family_room_neither_lists_nor_spells_a_rude_word(client, clock, settings, game, whose):
    settings.FAMILY_MODE = whose == "site"
    if whose == "host":
        client.post("/settings/family/", {"family": "on"})
    made(("otter", "bitch"))
    room, pat, _ = two(game, client=client, puzzle="made/token")
    count_down(room, pat)
    assert words_of(room) == ["otter"] and not spells(room, "bitch")


def test_another_room_has_the_whole_list_whoever_starts_it(clock):
    made(("otter", "bitch"))
    room, pat, _ = two(RACE, puzzle="made/token")
    pat.client.post("/settings/family/", {"family": "on"})
    count_down(room, pat)
    assert words_of(room) == ["bitch", "otter"] and spells(room, "bitch")


@pytest.mark.parametrize("fits_again", [True, False])
@pytest.mark.parametrize("blocked", ["weasel", "hello"])
def test_no_room_spells_a_blocked_word_or_message(clock, monkeypatch, blocked, fits_again):
    def no_fit(search):
        raise CannotMake("It fits no other way.")

    made(WORDS, message="hello")
    BlockedWord.objects.create(text=blocked)
    if not fits_again:
        monkeypatch.setattr(wordsearch_live.maker.Order, "of", no_fit)
    room, pat, sam = two(RACE, puzzle="made/token")
    begin(clock, room, pat, sam)
    assert not spells(room, blocked) and set(words_of(room)) == set(WORDS) - {blocked}
    find(pat, *words_of(room))
    assert not get(pat).context["plays"]


def test_a_list_with_no_word_left_is_not_started(clock, settings):
    settings.FAMILY_MODE = True
    made(("bitch",))
    room, pat, _ = two(RACE, puzzle="made/token")
    reply = act(pat, "start")
    assert (reply.status_code, phase(room)) == (409, "lobby") and "Change the game" in reply.text
