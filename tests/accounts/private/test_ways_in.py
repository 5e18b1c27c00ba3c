"""What admits someone to a private site, and what shuts them out again."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.core import mail
from django.test import Client
from django.utils import timezone

from accounts import export
from accounts.classes import cards
from accounts.models import Admission, Player, Result, SiteInvitation, User
from puzzles.wordfren.models import Round
from tests.accounts.test_races import at_once
from tests.support.accounts import account, client_of
from tests.support.classes import new_class
from tests.support.groups import founded, joined, post, send_settings
from tests.support.invitations import invitation, invited, is_in


def test_an_invitation_admits_only_once_it_is_accepted(private, client):
    made = invitation()
    address = client.post("/join/", {"code": made.spoken_code.lower()}).url
    assert (
        "You are invited" in client.get(address).text and made.note not in client.get(address).text
    )
    assert not is_in(client) and not Player.objects.exists()
    assert client.post(address).url == client.post(address).url == client.get(address).url == "/"
    assert is_in(client) and SiteInvitation.objects.get().used == 1


def test_an_invited_guests_moves_are_judged(private):
    client = invited()
    page = client.post("/wordfren/").url
    reply = client.post(
        f"{page}move/", {"number": 1, "word": "zzz"}, headers={"HX-Request": "true"}
    )
    assert reply["Move-Answered"] == "1" and Round.objects.get().next_number == 2


def test_a_used_up_ended_or_wrong_invitation_says_which(private, client):
    full, old = invitation(places=1), invitation()
    early = invited(full)
    assert "used up" in client.post(f"/invitation/{full.code}/").text
    with time_machine.travel(old.expires_at):
        assert "has ended" in client.post(f"/invitation/{old.code}/").text
        assert is_in(early) and early.get(f"/invitation/{full.code}/").url == "/"
    assert "is wrong" in client.post("/invitation/AAAAAAAAAA/").text
    assert not is_in(client)


def test_guessing_is_limited(private, client):
    guesses = [client.get("/invitation/AAAAAAAAAA/").status_code for _ in range(100)]
    assert set(guesses) == {404}
    assert client.get(f"/invitation/{invitation().code}/").status_code == 429


def test_the_last_places_go_to_as_many_of_those_who_press_at_once(site):
    requests = [({}, f"browser={number:043}") for number in range(12)]
    assert at_once(site, f"/invitation/{invitation(places=2).code}/", requests) == {302: 2, 410: 10}
    assert Admission.objects.count() == 2


def test_an_invited_guest_can_make_an_account_which_then_holds_the_admission(private):
    client = invited()
    client.post("/roll/")
    client.post("/auth/login", {"email": "sam@example.test"})
    client.post("/auth/verify", {"token": re.search(r"token=([\w-]+)", mail.outbox[0].body)[1]})
    user = User.objects.get()
    assert Result.objects.get().player.user == user
    assert timezone.now() - export.export(user)["invitation_accepted_at"] < timedelta(minutes=1)
    client.post("/auth/logout")
    assert not is_in(client)
    client_of(user).post("/account/delete/", {"confirm": "delete"})
    assert not Admission.objects.exists()


def test_an_invited_guest_carries_their_place_to_another_device(private, client):
    link = invited().post("/groups/device/").context["link"]
    client.post(urlsplit(link).path)
    assert is_in(client)


def test_a_groups_invitation_admits_until_the_member_is_removed(private):
    group, owner = founded(client=client_of(account()))
    member = joined(group)
    assert is_in(member.client)
    post(owner, f"members/{member.pk}/remove/")
    assert not is_in(member.client)


def test_one_who_waits_for_a_groups_owner_is_still_a_stranger(private):
    group, owner = founded(client=client_of(account()))
    send_settings(owner, admits="approved")
    member = joined(group)
    assert not is_in(member.client)
    assert "once an owner has let you in" in member.client.get(f"/join/{group.code}/").text
    post(owner, f"members/{member.pk}/admit/")
    assert is_in(member.client)


def test_a_card_admits_only_while_it_is_in_use(private, client):
    code = cards.code_of(new_class("Ada").pupils.get().card)
    assert client.post("/join/", {"code": code}, follow=True).status_code == 200
    client.post("/pupil/", {"code": code})
    assert is_in(client)
    client.post("/pupil/leave/")
    assert not is_in(client)


@pytest.mark.parametrize("is_active", [True, False])
def test_an_account_admits_unless_it_is_suspended(private, is_active):
    client = client_of(account("Pat"))
    User.objects.update(is_active=is_active)
    assert is_in(client) == is_active


def test_an_admins_login_link_makes_a_teachers_account(private):
    admin, teacher = client_of(account("Root", is_staff=True)), Client()
    url = admin.post("/admin/login-link/", {"email": "kim@example.test"}).context["url"]
    teacher.post("/auth/login", {"email": "kim@example.test"})
    teacher.post("/auth/verify", {"token": url.partition("=")[2]})
    page = teacher.get("/classes/new/")
    assert page.status_code == 200 and "Your login number" not in page.text


def test_a_typed_invitation_leads_on_to_the_page_that_was_asked_for(private, client):
    login = client.get("/cards/?a=1", follow=True)
    form = BeautifulSoup(login.text, "html.parser").select("form")[1]
    fields = {one["name"]: one["value"] for one in form.select("input")}
    address = client.post(form["action"], fields | {"code": invitation().code}).url
    assert client.post(address).url == "/cards/?a=1"


@pytest.mark.parametrize("way", ["invitation", "join"])
def test_one_who_tried_their_address_first_waits_for_no_link_once_in(go_private, client, way):
    code = invitation().code if way == "invitation" else founded()[0].code
    go_private()
    client.post("/auth/login", {"email": "sam@example.test"})
    client.post(f"/{way}/AAAAAAAA/")
    assert "we have sent it a link" in client.get("/auth/login").text and not mail.outbox
    client.post(f"/{way}/{code}/", {"nickname": "Sam"})
    assert is_in(client) and "Your login number" not in client.get("/").text
    assert "Email me a link" in client.get("/auth/login").text
