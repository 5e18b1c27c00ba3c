"""The link that makes a new site's first admin."""

from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import User
from tests.accounts.test_races import at_once
from wordgames.pages import first_admin

HOST = {"email": "Host@Example.test"}


@pytest.mark.parametrize("private", [False, True])
def test_its_opener_becomes_the_admin_and_nobody_else_does(db, client, settings, private):
    settings.SITE_PRIVATE, link = private, first_admin.link_path()
    assert client.get(link).status_code == 200 and first_admin.is_needed()
    assert client.post(link, HOST).url == client.get(link).url == "/admin/site/?first"
    assert client.get("/admin/").status_code == 200
    late = Client().post(link, {"email": "late@example.test"})
    assert late.status_code == 410 and "admin_link" in late.text
    assert User.objects.get().email == "host@example.test" and not first_admin.is_needed()


@pytest.mark.parametrize("made_by", ["this link", "another start's link", "admin_link"])
@pytest.mark.parametrize("loss", [None, {"is_active": False}, {"is_staff": False}])
def test_a_link_stays_dead_once_there_has_been_an_admin(db, client, made_by, loss):
    with time_machine.travel(timezone.now() - timedelta(hours=1)):
        link = first_admin.link_path()
    if made_by == "admin_link":
        call_command("admin_link", HOST["email"])
    else:
        Client().post(link if made_by == "this link" else first_admin.link_path(), HOST)
    assert User.objects.update(**loss) if loss else User.objects.get().delete()
    for reply in (client.get(link), client.post(link, {"email": "late@example.test"})):
        assert reply.status_code == 410 and "Restart the site" in reply.text
    assert first_admin.is_needed()
    assert client.post(newer := first_admin.link_path(), HOST).url == "/admin/site/?first"
    User.objects.all().delete()
    assert Client().post(newer, HOST).status_code == 410


def test_a_second_tap_gets_the_login_that_the_first_reply_held(db, client):
    client.get(link := first_admin.link_path())
    client.post(link, HOST)
    del client.cookies["sessionid"]
    client.post(link, HOST)
    assert client.get("/admin/").status_code == 200


def test_a_bad_link_or_address_says_what_is_wrong(db, client):
    link = first_admin.link_path()
    assert "garbled" in client.post(link[:-1], HOST).text
    assert "garbled" in client.post("/admin/first/", HOST).text
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        assert "over a day old" in client.post(link, HOST).text
    refused = client.post(link, {"email": "host"})
    assert refused.status_code == 400 and 'value="host"' in refused.text
    assert not User.objects.exists()


def test_of_those_who_press_at_once_one_is_the_admin(site):
    requests = [({"email": f"{n}@example.test"}, f"browser={n:043}") for n in range(8)]
    assert at_once(site, first_admin.link_path(), requests) == {302: 1, 410: 7}
    assert User.objects.count() == 1
