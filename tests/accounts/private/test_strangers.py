"""What a private site shows to someone who has no invitation, card or account."""

import re
from urllib.parse import urlsplit

import pytest
from django.core import mail
from django.test import Client

from accounts.login import links
from accounts.models import Player, Result, User
from accounts.share_links import link_to
from puzzles.wordfren.models import Round
from puzzles.wordsearch.models import MadePuzzle
from tests.support.accounts import account, client_of
from tests.support.invitations import is_in
from tests.support.rooms import opened
from tests.support.smtp import wait_for_mail
from tests.wordgames.junk import world
from tests.wordgames.junk.targets import routes

HTMX = {"HX-Request": "true"}
WAYS_IN = {
    "auth/login",
    "auth/wait",
    "auth/verify",
    "join/",
    "join/<str:code>/",
    "invitation/<str:code>/",
    "groups/device/<slug:secret>/",
    "pupil/",
    "admin/first/",
}


def every_path(values):
    """Each route with a path that reaches something real, in both languages."""
    for route, name, template, parts in routes():
        model = route.split("/")[2] if route.count("/") > 2 else ""
        keys = {part: (f"{name}.{part}", f"{model}.{part}", part) for part in parts}
        found = {part: next((values[k] for k in keys[part] if k in values), 1) for part in parts}
        yield route, template % found
        yield route, f"/es{template % found}"


def is_turned_away(reply):
    to = reply.get("Location") or reply.get("HX-Redirect", "")
    return bool(re.match(r"(/es)?/auth/login\?next=", to)) and not reply.content


@pytest.mark.once
def test_a_stranger_gets_no_route_but_the_ways_in(go_private, client):
    _, player, curator, _ = world.visitors()
    paths, players = list(every_path(curator.values | player.values)), Player.objects.count()
    go_private()
    opened_to_them = set()
    for route, path in paths:
        replies = [client.get(path), client.head(path), client.get(path, headers=HTMX)]
        if route not in WAYS_IN:
            replies += [client.post(path), client.post(path, headers=HTMX), client.options(path)]
        if not all(map(is_turned_away, replies)):
            opened_to_them.add(route)
    assert len(paths) > 400
    assert {one for one in opened_to_them if not one.startswith("static/")} == WAYS_IN
    assert Player.objects.count() == players


def test_a_stranger_comes_back_to_the_page_that_they_asked_for(private, client):
    assert client.get("/es/cards/?a=1").url == "/es/auth/login?next=/es/cards/%3Fa%3D1"
    assert client.get("/nowhere/").url == "/auth/login?next=/nowhere/"
    assert client.get("/pupil").url == "/pupil/"
    assert client.get("/healthz").status_code == 200
    page = client.get("/auth/login")
    assert "This site is private" in page.text and page["X-Robots-Tag"] == "noindex"


def test_a_guest_from_before_is_a_stranger_even_to_their_own_round(go_private, client):
    page = client.post("/wordfren/").url
    go_private()
    assert not is_in(client)
    assert is_turned_away(client.post(f"{page}move/", {"number": 1, "word": "zzz"}, headers=HTMX))
    assert Round.objects.get().next_number == 1


def test_no_shared_cache_may_keep_a_picture(go_private):
    client = client_of(account("Pat"))
    client.post("/roll/")
    shared = client.get(urlsplit(link_to(Result.objects.all(), "/")).path).text
    picture = urlsplit(re.search('og:image" content="(.*?)"', shared)[1]).path
    assert "public" in client.get(picture)["Cache-Control"]
    go_private()
    assert set(client.get(picture)["Cache-Control"].split(", ")) == {"private", "no-cache"}


def test_a_rooms_or_a_puzzles_code_neither_admits_nor_is_known_to_be_right(go_private, client):
    room = opened()[0]
    Client().post("/wordsearch/make/", {"words": world.WORDS})
    go_private()
    for code in (room.code, MadePuzzle.objects.get().code, "AAAAAA", "AAAAAAA"):
        for reply in (client.post("/join/", {"code": code}), client.get(f"/join/{code}/")):
            assert reply.status_code == 403 and "doesn’t let you in" in reply.text
    assert is_turned_away(client.post(f"/rooms/{room.code}/", {"nickname": "Sam"}))
    assert not is_in(client)
    assert client_of(account()).get(f"/join/{room.code}/").url == f"/rooms/{room.code}/"


def test_login_makes_no_account_and_does_not_say_who_has_one(private):
    account("Pat")

    def asked(email):
        page = Client().post("/auth/login", {"email": email}, headers=HTMX)
        return re.sub(r'value="\w{64}"|\d', "", page.text.replace(email, ""))

    assert asked("pat@example.test") == asked("sam@example.test")
    wait_for_mail()
    assert [one.to for one in mail.outbox] == [["pat@example.test"]]
    client = Client()
    client.post("/auth/verify", {"token": re.search(r"token=([\w-]+)", mail.outbox[0].body)[1]})
    assert is_in(client) and User.objects.count() == 1


def test_a_link_from_before_makes_no_account(go_private, client):
    _, url = links.make("sam@example.test", "/", links.Asker())
    go_private()
    reply = client.post("/auth/verify", {"token": url.partition("=")[2]})
    assert reply.status_code == 403 and "needs an invitation" in reply.text
    assert not User.objects.exists()


def test_with_no_mail_the_login_page_sends_people_to_the_admin(private, client, settings):
    settings.EMAIL_BACKEND = "accounts.login.mail.LogBackend"
    page = client.get("/auth/login").text
    assert "ask its admin" in page and "admin_link" in page and "Email me" not in page
