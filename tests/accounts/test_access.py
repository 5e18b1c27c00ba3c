"""What a guest, a stranger, a friend and the owner get from every route."""

import re
from copy import deepcopy

import pytest
from django.core.cache import cache
from django.db import transaction
from django.test import Client
from django.urls import URLPattern, get_resolver, resolve

from accounts import friends
from accounts.models import Refusal
from puzzles.wordfren.models import Round
from tests.support.accounts import account, client_of
from tests.support.rooms import opened
from wordgames.web.days import today

OK, GO, NO, LOGIN = 200, 302, 404, "login"
ALL, MEMBERS = [OK] * 4, [LOGIN, OK, OK, OK]
OWN, ACTS = [LOGIN, NO, NO, GO], [LOGIN, GO, GO, GO]
# The replies to a guest, a stranger, a friend and the owner.
ROUTES = {
    "GET /": ALL,
    "GET /auth/login": ALL,
    "GET /auth/wait": [GO] * 4,
    "GET /auth/verify": [400] * 4,
    "POST /auth/logout": [GO] * 4,
    "GET /account/": MEMBERS,
    "GET /account/name/": MEMBERS,
    "GET /account/data.json": MEMBERS,
    "POST /account/page/": [LOGIN, 400, 400, 400],
    "POST /account/delete/": [LOGIN, 400, 400, 400],
    "POST /account/devices/end/": ACTS,
    "POST /account/devices/{device}/end/": OWN,
    "GET /leaderboard?game=roll": ALL,
    "GET /leaderboard?view=friends": MEMBERS,
    "GET /friends": MEMBERS,
    "POST /friends/{received}/accept/": OWN,
    "POST /friends/{received}/decline/": OWN,
    "POST /friends/{received}/refuse/": OWN,
    "POST /friends/{sent}/cancel/": OWN,
    "POST /friends/{sent}/accept/": [LOGIN, NO, NO, NO],
    "POST /friends/{friendship}/end/": [LOGIN, NO, GO, GO],
    "POST /friends/refusals/{refusal}/undo/": OWN,
    "GET /friends/invitation/wrong/": [NO] * 4,
    "GET /groups/": ALL,
    "GET /groups/new/": ALL,
    "GET /groups/device/": [GO] * 4,
    "GET /groups/device/wrong/": [NO] * 4,
    "GET /join/": ALL,
    "GET /teachers/": ALL,
    "GET /classes/new/": MEMBERS,
    "GET /pupil/": ALL,
    "POST /pupil/leave/": [GO] * 4,
    "GET /join/AAAAAAAA/": [NO] * 4,
    "GET /invitation/AAAAAAAAAA/": [NO, GO, GO, GO],
    "GET /lists/new/": ALL,
    "GET /lists/{list}/": [NO, NO, NO, OK],
    "POST /lists/{list}/delete/": [NO, NO, NO, GO],
    "GET /work/1/": [NO] * 4,  # It is a pupil's: see tests/puzzles/classwork/.
    "GET /rooms/new/": ALL,
    "GET /rooms/{room}/": ALL,  # The others get its door.
    "GET /rooms/{room}/screen/": ALL,
    "GET /rooms/{room}/news/": [NO] * 4,  # It takes the key that the room's pages hold.
    "POST /rooms/{room}/leave/": [GO] * 4,
    "GET /rooms/{room}/game/": [403, 403, 403, OK],
    "POST /rooms/{room}/host/": [403, 403, 403, 400],
    "POST /rooms/{room}/board/": [403, 403, 403, 409],  # It is still in its lobby.
    "POST /rooms/{room}/move/": [403, 403, 403, 409],
    "GET /how-to-play/wordfren/strategy/": ALL,
    "GET /wordfren/": ALL,
    "GET /wordfren/2025-01-01/": ALL,
    "GET {round}": [NO, NO, NO, OK],
    "POST {round}move/": [NO, NO, NO, GO],
    "POST {round}again/": [NO, NO, NO, GO],
    "POST {round}end/": [NO, NO, NO, 400],
    "GET {round}review/": [NO, NO, NO, 403],  # The round is still running.
    "POST {round}branch/": [NO, NO, NO, 403],
    "GET /wordfren/replays/{result}/": [NO] * 4,
    "GET /wordfren/race/{round_id}/": [NO] * 4,
    "GET /wordfren/worlds/": ALL,
    "GET /wordfren/worlds/meadow/1/": ALL,
    "GET /wordfren/untimed/": ALL,
    "GET /wordfren/untimed/2025-01-01/": ALL,
    "GET /wordfren/archive/": ALL,
    "GET /wordfren/practice/": ALL,
    "GET /wordfren/lesson/": ALL,
    "GET /wordsearch/": ALL,
    "GET /wordsearch/animals/birds/": ALL,
    "GET /wordsearch/themes/": ALL,
    "GET /wordsearch/themes/animals/": ALL,
    "GET /wordsearch/archive/": ALL,
    "GET /wordsearch/solve/": ALL,
    "GET /wordsearch/print/?puzzle=animals/birds": ALL,
    "GET /wordsearch/print/pdf/?puzzle=animals/birds": ALL,
    "GET /wordsearch/mine/": ALL,
    "GET /wordsearch/make/": ALL,
    "GET /wordsearch/make/token/key/": [NO] * 4,  # It is the key that opens these, not an account.
    "GET /wordsearch/make/token/key/edit/": [NO] * 4,
    "GET /roll/": ALL,
    "GET /cards/": ALL,
    "GET /roll/score/?word=coffee": ALL,
    "GET /roll/history/": ALL,
    "GET /roll/history/{day}/": [NO, NO, NO, OK],
    "GET /roll/{day}/reveal/": [NO, NO, NO, GO],
    "GET /roll/{day}/reveal/0/": [NO, NO, NO, GO],
    "GET /roll/{day}/result/": [NO, NO, NO, GO],
}
# These apps hold players' own things. The admin, with `republish`, has tests of its own.
GUARDED = ("accounts", "puzzles", "rolls")


@pytest.fixture
def world(db):
    names = ("Stranger", "Friend", "Owner", "Asker", "Asked", "Pest")
    stranger, friend, owner, asker, _, pest = map(account, names)
    clients = dict(
        zip(("guest", *names), [Client(), *map(client_of, (stranger, friend, owner))], strict=False)
    )
    friendship = friends.ask(owner, "Friend")
    friends.accept(friend, friendship.pk)
    friends.refuse(owner, friends.ask(pest, "Owner").pk)
    client_of(owner).post("/roll/")
    return clients, {
        "device": owner.devices.latest("pk").pk,
        "received": friends.ask(asker, "Owner").pk,
        "sent": friends.ask(owner, "Asked").pk,
        "friendship": friendship.pk,
        "refusal": Refusal.objects.get().pk,
        "round": clients["Owner"].post("/wordfren/").url,
        "round_id": Round.objects.get().pk,
        "result": Round.objects.get().result_id,
        "day": today(),
        "list": clients["Owner"].post("/lists/new/", {"words": "otter"}).url.split("/")[2],
        "room": opened(client=clients["Owner"])[0].code,
    }


def answer(name, client, method, path):
    """Whatever the request changes is undone, so that one world serves every route."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        move = {"number": 1, "word": "tea"}
        reply = client.post(path, move) if method == "POST" else client.get(path)
        text = reply.getvalue().decode(errors="replace")
        transaction.set_rollback(True)
    client.cookies = cookies
    cache.clear()
    assert "@example.test" not in text.replace(f"{name.lower()}@example.test", ""), (name, path)
    return LOGIN if reply.get("Location", "").startswith("/auth/login") else reply.status_code


def test_who_may_do_what_and_no_page_shows_anothers_address(world):
    clients, ids = world
    got = {
        route: [answer(*who, *route.format(**ids).split()) for who in clients.items()]
        for route in ROUTES
    }
    assert got == ROUTES


def test_the_table_has_every_route(world):
    def routes(patterns, prefix=""):
        for each in patterns:
            if not isinstance(each, URLPattern):
                if each.app_name != "admin":
                    yield from routes(each.url_patterns, prefix + str(each.pattern))
            elif each.callback.__module__.startswith(GUARDED) and each.name != "republish":
                yield prefix + str(each.pattern)

    paths = (route.format(**world[1]).split()[1].partition("?")[0] for route in ROUTES)
    left = set(routes(get_resolver().url_patterns)) - {resolve(path).route for path in paths}
    # A group's own routes have their table in groups/test_access.py, and a class's in classes/.
    assert {route for route in left if not re.search("group_id|class_id", route)} == set()
