"""What the pages of rooms and classes say when the games that they use are switched off."""

import pytest

from puzzles.rooms.models import Room
from tests.support.accounts import client_of
from tests.support.classes import new_class
from tests.support.classwork import post_work
from tests.support.rooms import RACE, begin, find, get, scores, two, words_of
from wordgames.web import site_settings

pytestmark = pytest.mark.django_db
LIVE = ["wordfren", "wordsearch"]
OFF = "switched off on this site"


def test_a_room_says_why_its_game_cannot_change_and_plays_on(clock):
    room, pat, sam = two(RACE)
    site_settings.change(games_off=LIVE)
    back = f"/rooms/{room.code}/"
    replies = [get(pat, "game/"), pat.client.post(f"{back}game/", {"game": "wordfren"})]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert all(OFF in reply.text and f'href="{back}"' in reply.text for reply in replies)
    begin(clock, room, pat, sam)
    find(sam, words_of(room)[0])
    assert scores(pat)[0] == ("Sam", 1)


def test_no_room_opens_and_each_way_in_says_why():
    year = new_class("Ada")
    teacher = client_of(year.teacher)
    site_settings.change(games_off=LIVE)
    pages = [teacher.get(path) for path in ("/rooms/new/", f"/classes/{year.pk}/")]
    posts = [
        teacher.post(f"/rooms/{path}/", {"nickname": "Pat"}) for path in ("new", f"class/{year.pk}")
    ]
    assert [reply.status_code for reply in pages + posts] == [200, 200, 409, 409]
    assert all(OFF in reply.text for reply in pages + posts) and not Room.objects.exists()


def test_a_form_that_was_open_says_that_its_choice_is_off():
    room, pat, _ = two(RACE)
    year = new_class("Ada")
    form = f"/classes/{year.pk}/work/new/"
    assert OFF not in client_of(year.teacher).get(form).text
    site_settings.change(games_off=["wordfren"])
    assert OFF in client_of(year.teacher).get(form).text
    choice = {"game": "wordfren", "nickname": "Kim"}
    replies = [pat.client.post(f"/rooms/{path}/", choice) for path in ("new", f"{room.code}/game")]
    for reply in (*replies, post_work(year, "timed")):
        assert reply.status_code == 400 and f"That game is {OFF}" in reply.text
