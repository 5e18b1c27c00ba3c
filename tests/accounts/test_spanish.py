"""Every page, state and refusal of accounts, under /es/."""

import re
from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from accounts import friends
from accounts.models import Group, LoginLink, Refusal, User
from tests.support.accounts import account, client_of
from tests.support.friends import befriend
from tests.support.groups import founded, joined, scored
from tests.support.spanish import english_in, english_in_text

pytestmark = [pytest.mark.django_db, pytest.mark.once]

NAMES = ("Pat Sam Kim Lee Max Nadie Firefox Linux",)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"


def spanish(response):
    """Checks a reply's own part, whose links must keep the language, and returns its text."""
    page = BeautifulSoup(response.text, "html.parser")
    for theirs in page.select(".compare li, .compare h3, .compare .visually-hidden, .board-games"):
        theirs.extract()  # The games supply these.
    main = page.main or page
    assert english_in(str(main), NAMES) == []
    paths = re.findall(r'(?:href|action|hx-get|hx-post|value)="(/[^"]*)', str(main))
    assert [path for path in paths if not path.startswith(("/es/", "/static/", "/admin/"))] == []
    return " ".join(main.text.split())


def test_logging_in(client, mailoutbox):
    assert client.get("/es/account/").url == "/es/auth/login?next=/es/account/"
    assert client.post("/es/account/page/").url == "/es/auth/login?next=/es/"
    spanish(client.get("/es/auth/login"))
    for bad in ("", "pat", "a@b@c", "a b@c.es", "ñ@c.es", "a%@c.es", "a@straße.de", "a@b"):
        spanish(client.post("/es/auth/login", {"email": bad}))
    for _ in range(2):
        form = {"email": "pat@example.org"}
        asked = client.post("/es/auth/login", form, follow=True, HTTP_USER_AGENT=FIREFOX)
        assert "Reenviar en" in spanish(asked)
    [mail], number = mailoutbox, LoginLink.objects.get().number
    assert english_in_text(mail.subject + " " + mail.body) == []
    assert english_in(mail.alternatives[0].content) == []
    assert 'lang="es"' in mail.alternatives[0].content
    assert f"para entrar es <strong>{number}" in client.get("/es/stats/").text

    link, other = re.search(r"/es/auth/verify\?token=\S+", mail.body)[0], Client()
    assert "Firefox en Linux" in spanish(other.get(link))
    assert "Quedan 2 intentos" in spanish(other.post(link, {"number": "00"}))
    assert other.post(link, {"number": number}).url == "/es/account/name/?next=/es/"
    assert "Has iniciado sesión" in spanish(client.get("/es/account/"))
    for dead in (link, link + "x", "/es/auth/verify?token=" + "x" * 43):
        spanish(Client().get(dead))
    spanish(other.get("/es/account/name/"))
    for bad in ("x", "Pat Sam", "Pat!", "Jugador_oculto", "mierda"):
        assert "nombre" in spanish(other.post("/es/account/name/", {"username": bad}))
    assert other.post("/es/account/name/", {"username": "Pat"}).url == "/es/"
    assert other.post("/es/auth/logout").url == "/es/"


def test_friends_leaderboards_and_the_account(client):
    pat, sam, kim, lee = map(account, ("Pat", "Sam", "Kim", "Lee"))
    client_of(pat, client), client_of(pat), client_of(pat, agent=FIREFOX)
    spanish(client.get("/es/friends"))
    befriend(pat, sam)
    request = friends.ask(kim, "Pat")
    Refusal.objects.create(owner=pat, sender=lee)
    account("Max")
    for name in ("", "x", "Pat", "Sam", "Lee", "Nadie", "Max", "max"):
        spanish(client.post("/es/friends", {"username": name}, follow=True))
    for action in ("accept", "decline", "refuse"):
        spanish(client.post(f"/es/friends/{request.pk}/{action}/", follow=True))
    spanish(client.get("/es/friends?day=yesterday"))
    for browser, view in ((Client(), "everyone"), (client, "friends")):
        assert "Siempre" in spanish(browser.get(f"/es/leaderboard?game=roll&view={view}"))
    assert "no es un valor" in client.get("/es/leaderboard?period=year").text

    User.objects.filter(pk__in=[pat.pk, sam.pk]).update(name_hidden=True, is_staff=True)
    shown = spanish(client.get("/es/account/"))
    assert "Jugador oculto" in shown and re.search(r"\d de [a-z]+ de 2\d{3}", shown)
    assert "Hidden player" in client.get("/es/account/data.json").text
    for path in ("page/", "devices/end/", "delete/", ""):
        form = {"page": "hidden", "username": "Pat"}
        spanish(client.post(f"/es/account/{path}", form, follow=True))
    assert client.post("/es/account/delete/", {"confirm": "borrar"}).url == "/es/"
    assert not User.objects.filter(pk=pat.pk).exists()


def test_groups(client):
    for path in ("groups/", "groups/new/", "join/", "join/ABCDEFGH/"):
        spanish(client.get(f"/es/{path}"))
    for bad in ("", "x" * 41, "mierda", "a\x1b"):
        spanish(client.post("/es/groups/new/", {"name": bad, "nickname": "Pat"}))
    spanish(client.post("/es/join/", {"code": "x"}))
    group, pat = founded("Lee", "Pat")
    here, invitation, sam = f"/es/groups/{group.pk}/", f"/es/join/{group.code}/", joined(group)
    spanish(client.get(invitation))
    assert "Sam" in spanish(client.post(invitation, {"nickname": "Sam"}))
    Group.objects.update(admits="approved")
    spanish(client.post(invitation, {"nickname": "Kim"}, follow=True))
    group.winners.create(week=date(2025, 1, 6), nickname="", points=9)
    for one in (pat, sam):
        scored(one.player, "wordfren", one.pk), scored(one.player, "wordsearch")
    for path in (here, f"{here}settings/", "/es/groups/", f"/es/leaderboard?group={group.pk}"):
        for browser in (pat.client, sam.client, client):
            spanish(browser.get(path))
    spanish(pat.client.get("/es/groups/device/"))
    link = re.search(r"/es/groups/device/[\w-]+/", pat.client.post("/es/groups/device/").text)[0]
    spanish(Client().get(link))
    spanish(Client().post(link, follow=True))
    spanish(Client().get(link))
    for path in ("react/", "invitation/", f"members/{sam.pk}/share/", "delete/"):
        for browser in (sam.client, pat.client):
            spanish(browser.post(here + path, follow=True))
    assert not Group.objects.exists()


def test_a_friends_invitation():
    link, sam = f"/es/friends/invitation/{friends.invitation_of(account('Pat'))}/", account("Sam")
    assert "Pat" in spanish(client_of(sam).get(link))
    spanish(client_of(sam).post(link, follow=True))
    spanish(client_of(sam).get("/es/friends/invitation/x/"))
