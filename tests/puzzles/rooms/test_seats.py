"""Opening a room, coming and going, the host's controls, and polling."""

from dataclasses import replace

import pytest
from django.test import Client

from puzzles.rooms import seats
from puzzles.rooms.models import Room
from puzzles.rooms.views import hosting, opening
from tests.support import groups
from tests.support.rooms import RACE, act, begin, get, joined, opened, play, poll, post, scores, two

pytestmark = pytest.mark.usefixtures("clock")


def test_a_double_tap_opens_one_room(clock):
    room, pat = opened(RACE)
    assert opened(RACE, client=pat.client)[0] == room
    clock.shift(11)
    assert opened(RACE, client=pat.client)[0] != room


def test_one_who_leaves_at_once_can_open_another():
    room, pat = opened()
    post(pat, "leave")
    assert opened(client=pat.client)[0] != room


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "Choose one of these games"),
        ({"boards": "2"}, "how many boards"),
        ({"nickname": " "}, "Type a name"),
        ({"game": RACE, "puzzle": "nothing"}, "no theme called"),
        ({"game": RACE, "difficulty": "cruel"}, "not a difficulty"),
    ],
)
def test_a_wrong_form_says_why(client, fields, cause):
    reply = client.post("/rooms/new/", {"nickname": "Pat"} | fields)
    assert (reply.status_code, cause in reply.text, Room.objects.count()) == (400, True, 0)


def test_rooms_and_boards_are_limited(client, monkeypatch):
    monkeypatch.setattr(opening, "OPEN", replace(opening.OPEN, most=1))
    monkeypatch.setattr(hosting, "BOARDS", replace(hosting.BOARDS, most=1))
    _, pat = opened()
    assert client.post("/rooms/new/", {"nickname": "Sam"}).status_code == 429
    assert "needs two people" in act(pat, "start").text
    assert act(pat, "start").status_code == 429


def test_a_groups_room_shows_to_its_members_while_it_is_open(client):
    group, owner = groups.founded()
    member = groups.joined(group)
    room, pat = opened(client=owner.client, group=group.pk)
    assert room.code in member.client.get("/").text and room.code in groups.page_of(member).text
    groups.founded(client=client)
    assert room.code not in client.get("/").text
    assert client.post("/rooms/new/", {"nickname": "Al", "group": group.pk}).status_code == 404
    act(pat, "lock")
    assert room.code not in groups.page_of(member).text and room.code in groups.page_of(owner).text
    act(pat, "close")
    assert room.code not in groups.page_of(owner).text


def test_a_typed_code_leads_to_the_door_and_seats_nobody(client):
    room, _ = opened()
    typed = client.post("/join/", {"code": room.spoken_code.lower()}, follow=True)
    for reply in (typed, client.get(f"/join/{room.code}/", follow=True)):
        assert reply.redirect_chain[-1][0] == f"/rooms/{room.code}/"
        assert "Your nickname" in reply.text
    assert client.post(f"/rooms/{room.code}/", {"nickname": "PAT"}).status_code == 409
    assert room.seats.count() == 1


def test_an_unknown_locked_or_ended_room_says_which(client):
    def door(code):
        reply = client.post(f"/rooms/{code}/", {"nickname": "Kim"})
        return reply.status_code, reply.context["message"].partition(".")[0]

    room, pat = opened()
    assert door("000000") == (404, "There is no room with that code")
    assert "no room with that code" in client.post("/join/", {"code": "000000"}).text
    act(pat, "lock")
    assert door(room.code) == (403, "That room is locked")
    act(pat, "unlock")
    sam = joined(room)
    act(pat, "close")
    assert door(room.code) == (410, "That room has ended")
    assert poll(sam)["HX-Refresh"] == "true"


def test_forty_play_from_one_address_and_then_it_is_full(client, clock):
    room, pat = opened()
    everyone = [pat, *(joined(room, f"P{number}") for number in range(39))]
    assert "That room is full" in client.get(f"/rooms/{room.code}/").text
    begin(clock, room, *everyone)
    replies = [one for seat in everyone for one in (play(seat, "stone"), poll(seat, "line"))]
    assert {reply.status_code for reply in replies} == {200}
    assert [score > 0 for _name, score in scores(pat)] == [True] * 40


def test_those_who_have_left_are_bounded(client, monkeypatch):
    monkeypatch.setattr(seats, "MOST_STORED", 2)
    room, _, sam = two()
    post(sam, "leave")
    assert "Too many have come and gone" in client.get(f"/rooms/{room.code}/").text


def test_a_second_tab_or_a_return_takes_the_same_seat():
    room, pat, sam = two()
    sam.client.post(f"/rooms/{room.code}/", {"nickname": "Another"})
    assert get(sam).context["seat"].nickname == "Sam"
    post(sam, "leave")
    assert [row.name for row in get(pat).context["here"]] == ["Pat"]
    act(pat, "lock")
    assert joined(room, "Sammy", sam.client) == sam


def test_a_removed_player_cannot_move_or_come_back(clock):
    room, pat, sam = two()
    begin(clock, room, pat, sam)
    assert act(sam, f"remove:{pat.pk}").status_code == 403
    act(pat, f"remove:{sam.pk}")
    assert play(sam, "stone").status_code == post(sam, "board").status_code == 403
    post(sam, "leave")
    assert "removed you" in sam.client.post(f"/rooms/{room.code}/", {"nickname": "New"}).text
    assert scores(pat) == [("Pat", 0)]


def test_a_host_cannot_remove_a_player_of_another_room():
    (_, pat), (_, _, sam) = opened(), two()
    act(pat, f"remove:{sam.pk}")
    assert get(sam).context["seat"] == sam


def test_the_next_player_stands_in_after_30_seconds_once_play_has_begun(clock):
    def hosts_after(seconds):
        clock.shift(seconds)
        poll(sam)
        return act(sam, "unlock").status_code == 204

    room, pat, sam = two()
    assert not hosts_after(60)
    begin(clock, room, pat, sam)
    poll(pat)
    assert (hosts_after(29), hosts_after(2)) == (False, True)
    assert act(sam, f"remove:{pat.pk}").status_code == 403
    poll(pat)
    assert not hosts_after(1)


def test_a_poll_with_nothing_new_is_empty_and_one_query(django_assert_num_queries):
    room, pat = opened()
    stamp = get(pat).context["stamp"]
    with django_assert_num_queries(1):
        reply = poll(pat, stamp=stamp)
    assert (reply.status_code, reply.content) == (204, b"")
    joined(room)
    assert "Sam" in poll(pat, stamp=stamp).text


def test_one_who_polls_too_fast_is_slowed_alone(clock):
    _, pat, sam = two()
    stamp = get(pat).context["stamp"]
    assert [poll(sam, stamp=stamp).status_code for _ in range(8)] == [204] * 6 + [429] * 2
    assert poll(pat, stamp=stamp).status_code == 204
    clock.shift(1)
    assert poll(sam, stamp=stamp).status_code == 204


def test_a_nickname_stays_text(clock):
    room, host = opened(nickname='"><img src=x>{gap}%s')
    sam = joined(room)
    pages = [get(host), get(sam), get(sam, "screen/")]
    begin(clock, room, host, sam)
    play(host, "stone")
    pages += [poll(sam, "line"), post(sam, "board")]
    clock.shift(95)
    pages += [get(sam), Client().get(f"/rooms/{room.code}/screen/")]
    assert all("&lt;img src=x" in page.text and "<img src=x" not in page.text for page in pages)
